"""A deck's link to share: the page that chats and search engines read, and its picture."""
