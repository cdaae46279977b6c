# Each says all that is needed for there to be one right answer.
issue-state:
  - "What state was {issue} in at {moment}? <questions.states>"
  - "I'm piecing together a timeline. Where did {issue} stand at {moment}? <questions.states>"
  - "As of {moment}, what was the status of {issue}? <questions.states>"
states:
  - "Count any started state, such as In Review, as In Progress."
issue-completed:
  - "On what day was {issue} completed?"
  - "I need a date for the changelog. When was {issue} completed?"
issue-author:
  - "Who filed {issue} in Linear?"
  - "I have a question about why {issue} was opened. Who created it?"
file-author:
  - "In the {repo} repository, who is the author of the last commit on {branch} to change {path}, up to {moment}?"
  - "Going by the history of {branch} in the {repo} repository, who had last changed {path} as of {moment}? I mean the commit's author."
file-commit:
  - "In the {repo} repository, which was the last commit on {branch} to change {path}, up to {moment}?"
  - "Going by the history of {branch} in the {repo} repository, which commit had last changed {path} as of {moment}?"
fixed-by:
  - "Which pull request in the {repo} repository fixed {issue}? Give its number."
  - "I see that {issue} is closed. What is the number of the pull request in the {repo} repository that fixed it?"
first-reply:
  - "{author} posted something in #{channel} at {moment} that became a thread. Who was the first to reply in it?"
  - "Who replied first in the thread on the message that {author} sent to #{channel} at {moment}?"
