"""Built-in plugins. They register through the same hooks as a third party's."""
