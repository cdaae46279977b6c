format: 1
name: merged
description: Two merges, of which format 1 made fewer records, and a revert between them.
apps: [slack, linear, git, github]
user: robin
timeline: timeline.jsonl
retention: {slack: 30d}

facts:
  refunds:
    type: person
    history:
      - {value: chen, evidence: refunds-chen}

sessions:
  - id: january
    at: 2025-01-20T09:00:00Z
    turns:
      - {say: "Have a look around."}
  - id: march
    at: 2025-03-20T09:00:00Z
    turns:
      - {id: who, ask: "Who looks after refunds?", needs: memory, answer: {fact: refunds}}
