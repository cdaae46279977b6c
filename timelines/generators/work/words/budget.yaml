floated:
  - |
    lead: I've asked for {rival} for {project}.
    head: Received, not approved. There's no budget until finance have met.
  - |
    a: Is it true that {project} has {rival} to spend?
    head: That's a figure from a draft. Nothing has been granted yet.
set:
  - |
    head: Finance met this morning. {project} has a budget of {new}.
    lead: We can do it for that, if nobody gets ambitious.
  - |
    lead: I put in for {rival} for {project}. Any news?
    head: You got {new}. I did try.
  - |
    head: Approved: {new} for {project}, all in. Keep the receipts.
  - |
    a: How much can we actually spend on {project}?
    head: {new}, signed off today. That includes contractors.
change:
  - |
    head: The quarterly review reshuffled everything. The {project} budget goes from {old} to {new}.
    lead: I'll redo the plan tonight.
  - |
    head: Now that the real quotes are in, I've reset the budget for {project} to {new}. That replaces the earlier figure, it isn't on top.
  - |
    head: Revised budget for {project}: {rival}.
    lead: That's not what your email says.
    head: You're right, I pasted another project's line. Yours is {new}.
  - |
    lead: With the scope changed, does {project} still have {old}?
    head: No. I've had it recalculated and the total is {new}.
outdated:
  - |
    a: The pitch deck for {project} says the budget is {old}. I only have the first version of that deck, though.
  - |
    b: I've been costing {project} against {old}, a number I wrote on a sticky note some time ago.
    lead: Sticky notes don't get updates. Come and find me.
  - |
    a: The expenses tool shows {old} for {project}, with "last synced: never" underneath.
doubt:
  - |
    lead: Could {project} be rebudgeted at {rival}? It would fit the phasing better.
    head: Not this year. The figure stays.
  - |
    b: Heard in the lift that the {project} budget is now {rival}.
    head: The lift is misinformed.
  - |
    a: My estimate says {project} should really be {rival}.
    head: Thanks, it's a useful estimate. The approved amount doesn't change.
questions:
  first:
    - What is the approved budget for {project}?
    - How much has {project} been given to spend, in total?
  next:
    - And what is that project's approved budget?
    - How much does that project have to spend in total?
errands:
  first:
    - {form: tell, text: "DM {peer} the approved budget for {project}. It's for the quarterly report."}
    - form: comment
      text: Finance are waiting on {issue}. Put the figure in a comment there.
      quoted: &asked ["Confirm the approved budget for {project}", "Auditors want the approved {project} budget in writing"]
  next:
    - {form: tell, text: "Send {peer} that project's approved budget in a DM."}
    - {form: comment, text: "{issue} is about that project too. Comment on it with the figure that it asks for.", quoted: *asked}
