"""Slack: a card for each call that needs a person, and the clicks that decide it.

Out: `subscriber` turns events into deliveries, `routing` finds the people, `posting` and `updating` send.
A delivery names only its call, so every attempt renders the newest state and holds nothing erasable.
In: `app.api.routes.slack` or `socket_mode` hands a payload to `clicks`, which calls the usual verbs.

`channel` is the way in, and imports what needs slack_sdk only when Slack is on.
"""
