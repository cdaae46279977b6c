# What a row of topics.yaml or habits.yaml has unless it says otherwise. Those files explain the keys.
topics:
  {state: attribute, word: modify, type: choice, kept: current, circle: friends, values: null, span: null, empty: null, steps: [1],
   slots: {}, ask: "", errands: [pass_on]}
forms: {to: new, all: false, was: held, by: anyone, as_borrower: false}
habits:
  {type: choice, kept: current, values: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], rate: null,
   hours: [7.5, 21], listing: null, favor: null, lookup: null, slots: {}}
