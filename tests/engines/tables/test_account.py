from engines.core.events import Event, UndoneEvent
from engines.core.messages import Listing, Message
from engines.tables import account


def march(player, place):
    return Event(Message("{player} takes {places}.", player=player, places=Listing([place])), merges=True)


def told(events):
    return [str(event.text) for event in events]


def test_a_step_is_shown_until_an_outcome_follows_it():
    steps = [Event(f"Step {n}.", routine=True) for n in range(5)]
    assert told(account.so_far([Event("First."), *steps])) == ["First.", "Step 2.", "Step 3.", "Step 4."]
    assert told(account.so_far([Event("First."), *steps, Event("Done.")])) == ["First.", "Done."]
    assert told(account.outcomes([Event("First."), *steps])) == ["First."]


def test_non_events_lessons_and_what_was_undone_are_no_news():
    quiet = [Event("Has picked.", log_only=True), Event("Bid high.", lesson=True), UndoneEvent("Bids.")]
    assert told(account.so_far([Event("Step.", routine=True), *quiet])) == ["Step."]
    assert account.lessons(quiet) == ["Bid high."]


def test_outcomes_merge_only_with_their_like_straight_before():
    events = [march("Ann", "A1"), Event("Step.", routine=True), march("Ann", "B2"), march("Bob", "C3")]
    events += [Event("A fight."), march("Bob", "D4")]
    assert told(account.outcomes(events)) == [
        "Ann takes A1 and B2.",
        "Bob takes C3.",
        "A fight.",
        "Bob takes D4.",
    ]
