events:
  - {op: linear.create_team, actor: lena, args: {key: PAY, name: Payments, members: [lena, maya], states: {Blocked: started}}}
  - {op: linear.create_team, args: {key: WEB, name: Storefront}}
  - {op: linear.update_team, args: {team: PAY, members: [sam, lena, maya, omar]}}
  - {op: linear.create_label, args: {name: Bug, color: "#eb5757"}}
  - {op: linear.create_project, args: {name: Refunds, teams: [PAY], lead: maya, members: [omar]}}
  - {op: linear.create_project, args: {name: New basket, teams: [WEB]}}
  - {op: linear.update_project, args: {project: Refunds, state: started, target_date: 2025-07-01}}
  - {op: linear.set_milestone, args: {project: Refunds, name: Beta, target_date: 2025-06-15}}
  - {op: linear.create_cycle, args: {team: PAY, starts_at: 2025-05-26, ends_at: 2025-06-08}}
  - op: linear.create_issue
    id: twice
    actor: lena
    args: {team: PAY, title: Refunds are paid twice, description: Seen on retry., assignee: maya, labels: [Bug, gateway]}
  - {op: linear.create_issue, id: keys, args: {team: PAY, title: Add idempotency keys, parent: twice, milestone: Beta, cycle: 1}}
  - {op: linear.create_issue, id: old, args: {team: WEB, title: Drop the old basket, number: 40}}
  - {op: linear.update_issue, actor: maya, args: {issue: PAY-1, state: Blocked, priority: 1, assignee: omar}}
  - {op: linear.archive_issue, args: {issue: old}}
  - {op: linear.restore_issue, args: {issue: old}}
  - {op: linear.relate, args: {issue: keys, type: blocks, other: twice}}
  - {op: linear.relate, args: {issue: old, type: related, other: twice}}
  - {op: linear.unrelate, args: {issue: twice, type: related, other: old}}
  - {op: linear.link, args: {issue: twice, url: "https://status.acme.example/41", title: Incident 41}}
  - {op: linear.comment, id: cause, actor: maya, args: {issue: twice, body: The gateway times out.}}
  - {op: linear.comment, id: mine, args: {issue: twice, body: "How often?", reply_to: cause}}
  - {op: linear.comment, id: slip, actor: omar, args: {issue: twice, body: Wrong ticket.}}
  - {op: linear.edit_comment, actor: maya, args: {comment: cause, body: The gateway times out after 30 s.}}
  - {op: linear.delete_comment, actor: omar, args: {comment: slip}}
future:
  - {op: linear.update_issue, args: {issue: twice, state: Done}}
  - {op: linear.create_issue, args: {team: PAY, title: Refund emails are late, labels: [email]}}
  - {op: linear.comment, args: {issue: twice, body: Fixed.}}
  - {op: linear.create_team, args: {key: OPS, name: Operations}}
  - {op: linear.create_cycle, args: {team: PAY, starts_at: 2025-06-09, ends_at: 2025-06-22}}
calls:
  - {tool: linear_list_issues}
  - {tool: linear_list_issues, args: {query: refund, team: Payments, state: started, label: bug, updatedAt: -P1Y}}
  - {tool: linear_get_issue, args: {id: {ref: twice}, includeRelations: true}}
  - {tool: linear_save_issue, args: {team: PAY, title: Refunds lose the tax line, assignee: me, blockedBy: [PAY-2]}}
  - tool: linear_save_issue
    args:
      id: PAY-1
      patch: [{op: append, text: " Only cards."}]
      links: [{url: "https://acme.example/log", title: Log}]
      removeBlockedBy: [PAY-2]
  - {tool: linear_save_issue, args: {team: WEB, title: The basket forgets coupons}}
  - {tool: linear_save_issue, args: {id: WEB-40, state: Canceled, parentId: null}}
  - {tool: linear_save_comment, args: {id: {ref: mine}, body: "How often does it?"}}
  - {tool: linear_save_comment, args: {parentId: {ref: cause}, body: Thanks.}}
  - {tool: linear_save_comment, args: {issueId: PAY-1, body: On it.}}
  - {tool: linear_list_comments, args: {issueId: PAY-1}}
  - {tool: linear_list_teams}
  - {tool: linear_get_team, args: {query: payments}}
  - {tool: linear_list_users, args: {team: PAY}}
  - {tool: linear_get_user, args: {query: me}}
  - {tool: linear_list_issue_statuses, args: {team: PAY}}
  - {tool: linear_list_issue_labels}
  - {tool: linear_list_projects, args: {includeMilestones: true}}
  - {tool: linear_get_project, args: {query: refunds, includeMembers: true}}
  - {tool: linear_list_cycles, args: {teamId: PAY}}
