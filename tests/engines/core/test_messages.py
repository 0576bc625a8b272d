import pickle
from datetime import date
from string import Formatter

import pytest
from pydantic import TypeAdapter

from engines.core.claims import Claim
from engines.core.errors import Refusal
from engines.core.events import Event
from engines.core.languages import Language
from engines.core.messages import (
    Date,
    Duration,
    Joined,
    Listing,
    Message,
    Ordinal,
    PackText,
    Plural,
    WithSign,
    Wordings,
)
from engines.core.words import seats_in, who
from engines.core.writer import Writer
from tablekeeper.contract.made_up import OWN_SOURCE, MadeUp, bypassed
from tablekeeper.contract.templates import catalogue, uses_in

POLISH = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgid "{n} coin"
msgid_plural "{n} coins"
msgstr[0] "{n} moneta"
msgstr[1] "{n} monety"
msgstr[2] "{n} monet"

msgid "{player} pays {price}."
msgstr "{price}: płaci {player}."
"""
EVENT = TypeAdapter(Event)


def coins(number):
    return Plural("{n} coin", "{n} coins", number)


def test_a_catalogue_gives_its_own_plurals_and_order_and_babel_the_rest(tmp_path):
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    say = Writer(Language("pl", tmp_path), ["Ann"])
    assert say(Listing(map(coins, (1, 2, 5)))) == "1 moneta, 2 monety i 5 monet"
    assert say(Message("{player} pays {price}.", player=who(0), price=coins(22))) == "22 monety: płaci Ann."
    assert say(Duration(5 * 3600)) == "5 godzin"
    assert say(Message("Not translated: {x:.1}", x=1.25 + 0.25)) == "Not translated: 1,5"


def test_the_formats_of_values():
    told = Message(
        "{a:+} {b:+} {c:,} {d} {e:%} {f:capital}", a=2, b=-3, c=1200, d=1200, e=0.42, f=Listing("ab")
    )
    assert str(told) == "+2 −3 1,200 1200 42% A and b"


def test_a_value_is_never_read_as_a_template():
    assert str(Message("{name} wins.", name="{name.__class__} {0}")) == "{name.__class__} {0} wins."


def test_every_kind_of_value_is_stored_and_sent_to_a_worker():
    price = WithSign("coins", coins(Claim(3, lambda state: 0)))
    things = Listing(
        [
            PackText("well", "name", "Well"),
            Ordinal(2),
            Duration(90),
            Date(date(2027, 3, 1)),
            Wordings("long", "short"),
        ],
        "or",
    )
    event = Event(Message("{player}: {all}", player=who(1), all=Joined([price, things, 0], " · ")))
    for copy in (EVENT.validate_json(EVENT.dump_json(event)), pickle.loads(pickle.dumps(event))):
        assert copy == event
        assert (
            Writer(names=["Ann", "Bob"])(copy.text)
            == "Bob: 3 coins · Well, 2nd, 1 minute, 1 March or long · 0"
        )
    assert seats_in(event.text) == {1}
    assert pickle.loads(pickle.dumps(Refusal(price))).text == price


def test_stored_english_and_a_sentence_that_has_been_reworded_still_show():
    assert EVENT.validate_json('{"text": "Ann {bids} 3."}').text == "Ann {bids} 3."
    old = EVENT.validate_json('{"text": {"say": "Once upon a time: {n}.", "with": {"n": 3}}}')
    assert Writer(MadeUp())(old.text) == "Once upon a time: 3."


def test_the_made_up_language_is_longer_and_shows_what_has_bypassed_it():
    say, known = Writer(MadeUp()), Message("Each seat has one faction, and no two seats have the same.")
    assert len(say(known)) == pytest.approx(1.4 * len(str(known)), abs=1)
    assert bypassed(say(Joined([known, "A1", Listing([1, 2]), "glued"]))) == ["glued"]


def test_every_template_in_the_source_is_a_literal_with_exactly_its_values():
    for use in (
        use for folder in OWN_SOURCE for use in uses_in(folder) if use.file.name != "stored_messages.py"
    ):
        assert use.templates, use
        named = {name for template in use.templates for _, name, _, _ in Formatter().parse(template) if name}
        assert use.values is None or named | {"n"} == use.values | {"n"} >= named <= use.values, use


def test_the_catalogue_has_nested_messages_and_plurals(tmp_path):
    source = 'Message("Pay {x}.", x=Listing([Plural("{n} coin", "{n} " "coins", 2)]))'
    (tmp_path / "game.py").write_text(source)
    assert [entry.id for entry in catalogue([tmp_path]) if entry.id] == [
        "Pay {x}.",
        ("{n} coin", "{n} coins"),
    ]
