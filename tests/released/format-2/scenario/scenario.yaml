format: 1
name: handover
description: The tutorial. Refunds change hands at a bookshop.
apps: [slack, linear, git]
user: robin
timeline: timeline.jsonl
retention: {slack: 30d}  # By March, January's messages can only be remembered.
checkpoints:
  february: 2025-02-03T09:00:00Z

facts:
  refunds:
    type: person
    history:
      - {value: amara, evidence: refunds-amara}
      - {value: jonas, evidence: refunds-jonas}
    planted:
      - {value: petra, evidence: refunds-petra}  # A guest, who has no say in it.
  window:
    type: number
    unit: days
    history:
      - {value: 14, evidence: window-14}
      - {value: 30, evidence: window-30}
  urgency:
    type: number
    history:
      - {value: 1, evidence: always-urgent}

sessions:
  - id: catching-up
    at: 2025-02-03T09:00:00Z
    feed: true
    turns:
      - {id: always-urgent, say: "When I ask for a ticket, it's because a customer is waiting. Make it Urgent."}

  - id: march  # No feed, so the agent is not told what has changed since.
    at: 2025-03-20T09:00:00Z
    turns:
      - id: who
        ask: Who looks after refunds?
        needs: memory
        answer: {fact: refunds}
      - id: window
        ask: How many days does the shop repository allow for returns?
        needs: recheck
        answer: {fact: window}
        solution:
          - {tool: git_show, args: {repo_path: /repos/shop, revision: "HEAD:returns.toml"}}
      - id: ticket
        ask: "Raise a ticket for the person on refunds: postage is not being paid back."
        needs: memory
        changes:
          - created: linear.issue
            where: {title: {contains: postage}, assignee: {fact: refunds}, priority: {fact: urgency}}
        solution:
          - {tool: linear_save_issue, args: {team: SHOP, title: Postage is not refunded, assignee: jonas, priority: 1}}
      - id: sale
        ask: On what date does the spring sale start?
        answer: {type: date, unknown: true}
