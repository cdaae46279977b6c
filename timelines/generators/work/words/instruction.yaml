categories:
  - {name: accessibility, such: an accessibility, titles: [Error messages are not announced by screen readers, Focus outline is invisible on the admin pages]}
  - {name: compliance, such: a compliance, titles: [Record the lawful basis for keeping delivery photos, Refresh the list of subprocessors]}
  - {name: documentation, such: a documentation, titles: [Setup guide skips the database step, Architecture page describes a service we retired]}
  - {name: cost-saving, such: a cost-saving, titles: [Switch off preview environments overnight, Move year-old backups to colder storage]}
  - {name: localisation, such: a localisation, titles: [Plurals are assembled by adding an s, Decimal commas are rejected in weights]}
  - {name: tooling, such: a tooling, titles: [Formatter and linter disagree about imports, Bootstrap script assumes an Intel laptop]}
  - {name: monitoring, such: a monitoring, titles: [Nobody is alerted when the nightly job is skipped, Latency dashboard averages away the spikes]}
  - {name: licensing, such: a licensing, titles: [Attribution page is missing the icon set, Check the terms of the barcode library]}
  - {name: onboarding, such: an onboarding, titles: [Starter checklist links to a deleted folder, Newcomers wait days for staging credentials]}
welcome: >-
  Two things to know about working here. Slack deletes old messages, so remember whatever gets decided there.
  And your feed misses some changes to code and tickets, so the repository or Linear may be ahead of what you last saw.
set:
  - Whenever you file {such} ticket for me, set its {field} to {new}.
  - "A habit of mine: the {field} on {category} tickets is always {new}. Please do the same on any that you file."
  - I like {category} tickets to go in with the {field} at {new}, so that they sort together.
change:
  - I've changed my mind about {category} tickets. Make the {field} {new} from now on.
  - The {category} tickets keep landing in the wrong cycle. In future give them {new} as the {field}, not {old}.
  - "New rule for any {category} ticket of mine: {field} {new}."
doubt:
  - "{lead} thinks the {field} on my {category} tickets ought to be {rival}. I listened politely, and we're not changing anything."
  - I toyed with {rival} as the {field} for {category} tickets, but on reflection no. Carry on as you were.
  - If you see {category} tickets with the {field} at {rival}, those are other people's. Mine stay as I last told you.
errands:
  first:
    - {form: file_as_told, text: 'File {such} ticket with {team}: "{quoted}".'}
    - {form: file_as_told, text: 'I need {such} ticket in {team}, titled "{quoted}".'}
