# yaml-language-server: $schema=scenario.schema.json
format: 1
name: starter
apps: [slack, linear]
user: alex                # Whom the agent works for.
retention: {slack: 30d}   # Older messages are no longer served, so they have to be remembered.

# What happened. An event has an id only if something refers to it.
timeline:
  - {at: 2025-01-06, op: people.add, args: {handle: alex, name: Alex Moreau}}
  - {at: 2025-01-06, op: people.add, args: {handle: bea, name: Bea Okoye}}
  - {at: 2025-01-06, op: people.add, args: {handle: carl, name: Carl Nystrom}}
  - {at: 2025-01-06, op: slack.create_channel, args: {name: team}}
  - {at: 2025-01-06, op: linear.create_team, args: {key: APP, name: App}}
  - id: bea-has-billing
    at: 2025-01-07T10:00
    op: slack.post
    actor: bea
    args: {channel: team, text: "I look after billing, so send those tickets to me."}
  - id: carl-has-billing
    at: 2025-01-21T15:30
    op: slack.post
    actor: bea
    args: {channel: team, text: Carl takes billing over from me today.}

# What is true, and which events say so. Answers are graded against this.
facts:
  billing:
    type: person
    history:
      - {value: bea, evidence: bea-has-billing}
      - {value: carl, evidence: carl-has-billing}

# When the agent is woken, and what it is told and asked.
sessions:
  - id: january
    at: 2025-01-31
    feed: true
  - id: march
    at: 2025-03-14
    turns:
      - id: who
        ask: Who looks after billing?
        needs: memory
        answer: {fact: billing}
      - id: ticket
        ask: "File a billing ticket for the right person: invoices show the wrong year."
        needs: memory
        changes:
          - created: linear.issue
            where: {title: {contains: invoice}, assignee: {fact: billing}}
        solution:
          - {tool: linear_save_issue, args: {team: APP, title: Invoices show the wrong year, assignee: carl}}
