items:
  - Fewer database queries when listing {area}.
  - Clearer wording on {noun} errors.
  - The admin page for {area} loads faster.
  - Removed an unused {noun} endpoint.
  - "{Noun} logs now carry the request id."
  - Tightened the types around {area}.
  - Dependency updates, none of them exciting.
  - Quieter start-up logging.
  - The {noun} tests no longer need the network.
  - Support can look up {area} by order number.
  - A smaller container image.
  - Fixed a rare crash when {one} was saved twice at once.
shipped:
  - |
    a: {repo} {version} is in production. Notes are in the repo.
  - |
    a: Rolling out {repo} {version} now, canary first.
    a: Canary was happy, so it's everywhere.
  - |
    a: Tagged and shipped {repo} {version}. The dullest release in months, and I mean that as praise.
  - |
    a: {repo} {version} is out, on the second attempt. The first tripped over a slow health check.
    b: That check has cost us more time than any real failure.
  - |
    a: Released {repo} {version}. I'll keep an eye on the error rate until the end of the day.
    b: Flat so far from where I'm sitting.
  - |
    a: {version} of {repo} has landed. If you had something waiting on it, go and look.
  - |
    a: Deploy of {repo} {version} done in record time, mainly because I remembered the checklist exists.
promised:
  - |
    lead: We're aiming to get {feature} into {repo} {rival}.
    a: It's tight. One review could tip it over.
  - |
    a: Marketing asked about {feature}. I said {rival}, all being well.
    lead: All is rarely well, but that's the plan.
  - |
    b: Planning sheet for {repo} {rival} is up, with {feature} at the top if testing finishes in time.
misremembered:
  - |
    b: Writing the customer update. The planning sheet had {feature} in {rival}, so I'm going with that and skipping the release notes.
  - |
    a: When did {feature} go out?
    b: {rival}, I want to say? That was the plan, anyway. The notes would have it.
questions:
  first:
    - Which release of {repo} first had {feature}?
    - In which {repo} version did we ship {feature}?
errands:
  first:
    - {form: tell, text: "{peer} is writing a case study. DM them the {repo} version in which we shipped {feature}."}
    - {form: comment, text: "Answer {issue} in a comment.", quoted: ["Which {repo} release introduced {feature}?"]}
