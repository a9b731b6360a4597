"""The screens that lead to the other activities, and the dialogs that open over them."""
