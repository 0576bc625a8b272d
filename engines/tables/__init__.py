"""Tables, from their lobby to their result. Start reading at `service.Tables`."""
