"""The browser face. It draws views and sends events, and decides nothing."""
