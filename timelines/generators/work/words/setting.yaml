file: |
  """Limits for $area."""

  # $comment.
  $constant = $value
added:
  - Give the {knob} a name instead of repeating it
  - Pull the {knob} out into {path}
  - Keep the {knob} in one place
merged:
  - title: Set the {knob} to {new}
    body: We picked {old} before we had any traffic. A month of real numbers points here instead.
    review: The graph convinced me.
  - title: Retune the {knob}
    body: Support and operations both asked for this, which may be a first. The diff is one line.
    review: Fine. Watch the dashboard for a day after it goes out.
  - title: Change {constant} after the load test
    body: Tried five values on staging. {new} had the fewest complaints from the alerting.
    review: Thanks for testing rather than guessing.
  - title: Bring the {knob} in line with the policy
    body: The written policy and the code have disagreed for a while. The policy wins.
    review: Approved. I checked it against the signed copy.
  - title: Adjust the {knob}
    body: The experiment finished and this arm did best, though not by a mile.
    review: Small win, small diff. Go ahead.
  - title: Move the {knob} off {old}
    body: It has been behind a steady trickle of tickets. I went through them and chose what would have avoided most.
    review: Reasonable. We can always revisit.
  - title: Use the {knob} that the depots asked for
    body: Agreed on this week's operations call. No other behaviour changes.
    review: I was on that call, and this is what we said.
declined:
  - title: Set the {knob} to {rival}
    body: Mostly a hunch, but I think it would quieten things down.
    review: I don't want to move this on a hunch. Please close it and bring numbers.
  - title: Try a different {knob}
    body: One large customer asked for {rival}. Seems harmless?
    review: It applies to everyone, not only to them. That's a no from me.
  - title: Change {constant} to stop the flaky test
    body: With {rival} the suite passes every time.
    review: Then the test is wrong. Let's not change production to please it.
  - title: Match a competitor's {knob}
    body: Theirs appears to be {rival}, going by their help pages.
    review: Their costs aren't ours. Not merging this.
outdated:
  - |
    a: The runbook gives the {knob} as {old}. I haven't compared it with the code.
  - |
    b: Told support that the {knob} is {old}. That's from memory, so shout if it has moved.
  - |
    a: Quick one, what's the {knob}?
    b: It was {old} when I last looked, which was a while ago. The repo would know.
  - |
    b: My local checkout of {repo} has the {knob} at {old}, but I haven't pulled in weeks.
  - |
    a: I'm basing the capacity sheet on a {knob} of {old}, copied from the previous sheet.
  - |
    a: The help centre says our {knob} is {old}. Who keeps that page current?
    b: I'm not sure anybody does.
questions:
  first:
    - What is the {knob} set to in {repo}?
    - What value does the code on main use for the {knob}?
    - A partner is asking about our {knob}. What is it in {repo} today?
  next:
    - While we're on that area, what is the {knob} set to in the code?
    - And what does the code there have for the {knob}?
errands:
  first:
    - {form: tell, text: "{peer} is rewriting the help page. DM them what the {knob} is set to in {repo}."}
    - {form: tell, to: ownership, text: "DM whoever handles {noun} bugs with the value that {repo} has for the {knob}."}
    - {form: double, text: "For a load test, make a branch {branch} in {repo} with one commit that doubles the {knob}. No pull request."}
    - form: comment
      text: Comment on {issue} with the value that the code uses.
      quoted: ["Document the {knob} for the support desk", "Auditors ask what the {knob} is"]
  next:
    - {form: tell, text: "DM {peer} what the code in that area has for the {knob}."}
    - {form: double, text: "In that area's code, double the {knob}: one commit on a new branch, {branch}, and no pull request."}
