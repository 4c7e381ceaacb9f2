"""The server: pages, HTTP routes and Socket.IO handlers around one service, `Tables`."""
