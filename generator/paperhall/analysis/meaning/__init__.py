"""Word vectors, and where they place a catalogue's papers and topics, for search by meaning."""
