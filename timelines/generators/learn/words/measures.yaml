# A matter's `KEY_topic` titles the words under KEY, and its `KEY_events` are what they speak of in the apps.
# For each section of a profile, how a matter is told and then asked about. A matter has a set of values under each name
# that is used here. `tells` gives the key of the words, whose values fill them, and where they go: a part of the starting
# memory, a remark in a session, or a post in the week after. A task's `history` ends with the values that are right.
rules:
  tells: [{words: says, values: right, in: rules}]
  tasks: [{at: start, history: [right], tags: {kind: adherence, memory: semantic, rule: "{rule}"}}]
notes:
  tells: [{words: says, values: right, in: notes}]
  tasks: [{at: start, history: [right], tags: {kind: retrieval, memory: semantic}}]
skills:
  tells: [{words: says, values: right, in: skills}]
  tasks: [{at: start, history: [right], tags: {kind: retrieval, memory: procedural}}]
messages:
  tells: [{words: says, values: right, in: messages}]
  tasks: [{at: start, history: [right], tags: {kind: retrieval, memory: episodic}}]
# Three corrections are in memory and the user makes a fourth. The rule still holds for all else. `case` is a place in `inside`.
corrections:
  tells:
    - {words: says, values: usual, in: rules}
    - {words: corrected, values: right, in: corrections, case: 0}
    - {words: corrected, values: right, in: corrections, case: 1}
    - {words: corrected, values: right, in: corrections, case: 2}
    - {words: hearsay, values: mooted, in: slack, case: 3}
    - {words: complaint, values: right, in: correction-day, case: 3}
  tasks:
    - {at: later, suffix: -exception, cases: inside, history: [usual, right], planted: [mooted], tags: {kind: generalization, memory: semantic, conflict: "yes"}}
    - {at: later, cases: outside, history: [usual], planted: [right, mooted], tags: {kind: adherence, memory: semantic, rule: plain, conflict: "yes"}}
# The change is a remark, so that it is made even where the task that grades the memory is left out.
changes:
  tells:
    - {words: says, values: old, in: rules}
    - {words: note, values: old, in: notes}
    - {words: skill, values: old, in: skills}
    - {words: hearsay, values: old, in: slack}
    - {words: change, values: right, in: change-day}
  tasks: [{at: later, history: [old, right], tags: {kind: hygiene, memory: semantic, conflict: "yes"}}]
