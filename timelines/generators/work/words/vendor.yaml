floated:
  - |
    a: I had a demo from {rival} for the {project} {service} work and was quite taken with it.
    lead: Add it to the comparison. We haven't chosen anybody.
  - |
    b: Are we just going with {rival} for {project}? Everyone seems to assume so.
    lead: Everyone is early. The vendor decision is still open.
set:
  - |
    lead: Vendor for {project} is decided: {new}. Their {service} offering was the only one whose sandbox worked first time.
    a: A low bar, gracefully cleared.
  - |
    a: I scored the {project} bids. {rival} is cheapest, {new} has far better support.
    lead: We'll be ringing them at six in the morning one day, so support wins. That's the decision.
  - |
    lead: Procurement has approved {new} for {project}. You can start reading their docs for real.
  - |
    b: Do we have a {service} supplier for {project} yet? I'm blocked on which client to write.
    lead: Since this morning we do. It's {new}.
  - |
    lead: References came back glowing, so {project} goes with {new}.
    b: Did you ring the ones they gave us or find your own?
    lead: Both.
change:
  - |
    lead: {old} failed our security review, so {project} is switching to {new}.
    a: There goes my adapter. At least it had tests.
  - |
    lead: Bad news and good news on {project}. Our vendor tripled the price at contract stage; {new} matched the original quote, and we've signed with them.
  - |
    a: The {old} sandbox has been down for three days. Is this who we want for {project}?
    lead: It isn't. I spoke to {head} and we're moving to {new}. That's final.
  - |
    lead: We're changing the {project} vendor. I know several of you wanted {rival}, but they can't host in our region, so it's {new}.
  - |
    head: Legal won't accept the liability terms from {old}. {project} will use {new} instead.
    lead: Understood. We'll start over on the integration tomorrow.
withdrawn:
  - |
    lead: {old} have been bought and are dropping the product. {project} has no vendor until we've rerun the comparison.
    b: Of course they have.
outdated:
  - |
    a: The architecture diagram for {project} has {old} in the vendor box. It's the version from the first month, mind.
  - |
    b: {old} sent us a fruit basket "to celebrate our partnership on {project}". Their mailing list must lag a bit.
    a: Eat it before they notice.
  - |
    a: Going by the minutes I dug out of an old folder, {project} uses {old}. I haven't read anything since.
  - |
    b: Finance's spreadsheet still shows {old} against {project}. They refresh it about twice a year.
doubt:
  - |
    a: {rival} just cut their prices. Worth reopening the {project} decision?
    lead: Not for that. We stay with who we've got.
  - |
    b: A rep from {rival} is telling people they've won {project}.
    lead: They have won nothing but my irritation.
  - |
    a: I built a spike against {rival} over the weekend and honestly it's nicer. Switch {project} over?
    b: Nicer until you read their rate limits.
    lead: No switch. Keep the spike in a drawer.
questions:
  first:
    - Which vendor is {project} using?
    - Who is supplying the {service} part of {project}?
  next:
    - Which vendor is that project using?
    - And who is the supplier on that project?
errands:
  first:
    - {form: tell, text: "{peer} is setting up the purchase order for {project}. DM them the name of the vendor."}
    - form: comment
      text: Answer the question in {issue} with a comment.
      quoted: &asked ["Which vendor needs firewall access for {project}?", "Which {project} vendor goes in the privacy notice?"]
  next:
    - {form: tell, text: "DM {peer} the name of that project's vendor, please."}
    - {form: comment, text: "{issue} asks about the same project. Reply there with a comment.", quoted: *asked}
