"""Tell what happened in a battle: in a terminal, a chat, Markdown or JSON."""
