floated:
  - |
    a: Marketing have pencilled in {rival} for the {project} launch. Did that come from us?
    lead: It did not. There is no date yet, and I won't give one before we've sized the work.
  - |
    b: Finger in the air, could {project} launch on {rival}?
    lead: Put the finger down. We haven't picked a day.
set:
  - |
    lead: We have a date. {project} launches on {new}.
    a: That's further off than I feared and closer than I'd like.
  - |
    head: I need a launch day for {project} that I can say to the board.
    lead: {new}. We went through the plan line by line and I'm comfortable with it.
    head: Then that's the date.
  - |
    lead: Sizing is finished, and it puts the {project} launch on {new}. Consider it committed.
  - |
    a: Do we know when {project} goes live? The depots want to plan training.
    lead: As of an hour ago, yes: {new}.
  - |
    lead: Operations, support and marketing have all agreed on {new} for launching {project}. Getting them into one call was the hard part.
change:
  - |
    lead: The {project} launch is moving from {old} to {new}. The depots have a stocktake that week and can't do both.
    b: Better to know now.
  - |
    lead: We replanned {project} after the design review. Launch is now {new}.
    a: Is Linear right?
    lead: Assume not. This message is.
  - |
    lead: New launch day for {project}: {rival}.
    a: That's the day of the board meeting, half the approvers are out.
    lead: Good catch, I read the wrong row. It's {new}.
  - |
    head: I've agreed with marketing to line {project} up with their campaign, which means launching on {new}.
    lead: We can work with that. Everyone, that's our date now.
  - |
    a: Are we still good for {old} on {project}?
    lead: No, I was about to post. Legal's timetable changed and ours with it. We launch on {new}.
  - |
    lead: The choice for {project} was between {new} and {rival}, now that the earlier plan is dead. We're taking the first of those.
withdrawn:
  - |
    lead: I'm pulling the launch date for {project}. {old} is off, and there's no new day until the contract questions are answered.
    a: What do I tell support?
    lead: Exactly that.
  - |
    head: {project} no longer has a launch date. I'd rather have none than one that we don't believe.
outdated:
  - |
    a: The printed roadmap in the kitchen has {project} launching on {old}. I love that we laminated it.
  - |
    b: Drafting the help article from the original brief, which gives {old} as the {project} launch. Will check details later.
  - |
    a: A supplier just wished us luck for {project} on {old}. They must be going by the first email we sent.
  - |
    b: My countdown widget for {project} is still set to {old}. I set it ages ago and can't find how to edit it.
doubt:
  - |
    a: What if we launched {project} on {rival}? It'd suit the support rota better.
    lead: I asked, and operations said no. The date stands.
  - |
    b: Sales are telling people {rival} for {project}.
    lead: Sales are making it up. I'll have a word.
  - |
    head: Is there a case for moving {project} to {rival}?
    lead: Not a good one. I'd like to keep what we have.
    head: Keep it.
  - |
    a: I saw {rival} on a slide about {project}, has something changed?
    lead: That slide was a what-if. Nothing has.
questions:
  first:
    - On what day does {project} launch?
    - I'm updating the roadmap. What is the launch date for {project}?
    - When is {project} due to go live?
  next:
    - And on what day does that project launch?
    - When does that project go live?
errands:
  first:
    - form: file_due
      text: File a {team} ticket, "{quoted}", due on the day that {project} launches.
      quoted: &jobs ["Brief the support desk on {project}", "Publish the {project} help articles", "Switch on the {project} dashboards"]
    - form: file_due
      text: Add "{quoted}" to Linear for {team}. Its due date is launch day.
      quoted: *jobs
    - {form: tell, text: "{peer} is writing the newsletter. DM them the launch date of {project}."}
  next:
    - form: file_due
      text: Also file "{quoted}" with {team}, due on that project's launch day.
      quoted: *jobs
    - {form: tell, text: "DM {peer} the day on which that project launches."}
