"""The `sayso-hook` command, which agent products run before and after each of their tools.

It starts twice for every tool, so an allowed call imports only small parts of the standard library. It sends
its request once (`_quick`). If the answer is anything but a plain grant, `_gating` is imported, and the gate
sends the same request again, which the server takes as the same call.
"""
