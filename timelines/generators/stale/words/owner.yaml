# Who looks after a part of the product.
type: person
subjects: components
place: work
stated:
  - "So it's written down somewhere: anything to do with {subject} goes to {value}."
  - "{value} has agreed to look after {subject}. Please stop sending those to me, I only forward them."
  - "We sorted out ownership this morning. {Subject} is with {value}, bugs and all."
  - "For anyone who's been guessing, {value} owns {subject}. Tickets, questions, complaints."
  - "Talked it through and {value} is the owner of {subject}, having written most of it anyway."
  - "{Subject} finally has a name next to it: {value}. Be gentle for the first week."
floated:
  - "Is {value} the right home for {subject}? They keep fixing it anyway."
  - "Before I put it on the wiki, is it {value} for {subject}?"
  - "Would it make sense for {value} to take {subject}? Just thinking out loud."
  - "Half-formed idea: hand {subject} to {value}. Any takers for that plan?"
  - "Someone at lunch reckoned {value} is getting {subject}. Is there anything in that?"
  - "Could we give {subject} to {value}? It sits next to a lot of their other work."
  - "I had a draft of the ownership doc with {value} against {subject}. Should I publish it like that?"
changed:
  - "Bit of a reshuffle. {value} takes over {subject} from today, and the handover notes are done."
  - "To even out the load I'm moving {subject} to {value}. Effective now."
  - "{Subject} has a new owner: {value}. Thanks to everyone who kept it upright until now."
  - "After yesterday's planning, {value} is picking up {subject} for good. Route things accordingly."
  - "New tickets for {subject} should go to {value} from here on. That's permanent, not cover."
reverted:
  - "I got the handover of {subject} wrong, it's too much on one plate. It goes back to its previous owner."
  - "Undoing my reshuffle of {subject}. Whoever had it before has it again, and seems relieved."
  - "The new arrangement for {subject} lasted about as long as you all predicted. Back to the old owner."
temporary:
  - "{value} is covering {subject} through {until}. After that it goes back to the usual owner."
  - "Cover plan: {subject} sits with {value} up to and including {until}, then normal service resumes."
  - "Just until {until}, send anything on {subject} to {value}. It's a loan, not a transfer."
echoed:
  - "Still digging out from vacation. I've been sending things about {subject} to {value}, hope that's not out of date."
  - "Found an old onboarding doc that lists {value} for {subject}. No idea when it was last touched."
  - "My notes from ages ago have {value} down for {subject}, but my notes are usually behind."
questions:
  - "Who looks after {subject}?"
  - "I've got a question about {subject}. Whose is it?"
  - "A customer's complaining about {subject}. Who should hear about it?"
actions:
  - ask: 'File a ticket in {team} called "{title}" and assign it to the owner of {subject}.'
    title: "Review the alerts for {subject}"
    field: assignee
  - ask: 'Open a ticket in {team} titled "{title}" and give it to whoever looks after {subject}.'
    title: "Write a runbook for {subject}"
    field: assignee
  - ask: "DM the owner of {subject} and ask if they have ten minutes for me this week."
    message: "Do you have ten minutes for me this week?"
