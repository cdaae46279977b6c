# What a probe can be about. Each is used once in a world, is singular, and is no part of another's name.
components:
  [the CSV importer, the reminder service, the PDF renderer, the booking widget, the tax calculator, the audit log,
   the calendar sync, the payout job, the signup form, the search index, the webhook relay, the Android app, the iOS app,
   the admin console, the coupon engine, the rate limiter, the image resizer, the SMS gateway, the waitlist feature,
   the receipts mailer, the permissions layer, the gift card module, the reporting API, the customer portal,
   the card reader integration, the nightly backup, the translation pipeline, the loyalty scheme, the staff rota tool,
   the deposit flow]
meetings:
  [the design crit, the roadmap review, the support huddle, the hiring sync, the security clinic, the pricing forum,
   the architecture hour, the churn review, the release retro, the docs jam, the metrics readout, the bug bash,
   the sales handoff, the accessibility guild, the customer call club, the budget check-in, the onboarding Q&A,
   the incident debrief, the data office hour, the frontend guild, the partner update, the writing group,
   the risk committee, the mobile catch-up, the research playback, the launch huddle, the capacity planning session,
   the managers' roundtable, the backlog grooming, the API council, the brand workshop, the forecast call,
   the testing dojo, the privacy review, the new-starter lunch, the paper reading club, the renewals meeting,
   the lightning talk slot, the vendor review, the experiment readout, the mentoring circle, the on-call handover,
   the localization sync, the billing deep dive, the quality council, the content planning session,
   the platform show-and-tell, the feedback triage]
expenses:
  - {subject: a client dinner, about: 200}
  - {subject: a hotel night, about: 180}
  - {subject: a conference ticket, about: 900}
  - {subject: a home office chair, about: 400}
  - {subject: a leaving gift, about: 75}
  - {subject: a pair of headphones, about: 150}
  - {subject: an online course, about: 300}
  - {subject: an airport taxi, about: 70}
  - {subject: a coworking day pass, about: 50}
  - {subject: a work phone, about: 600}
  - {subject: a team outing, about: 800}
  - {subject: a research participant's voucher, about: 60}
  - {subject: a domestic flight, about: 450}
  - {subject: an eye test, about: 90}
  - {subject: a software license, about: 250}
  - {subject: a meetup sponsorship, about: 500}
  - {subject: a candidate's travel, about: 350}
  - {subject: a standing desk, about: 550}
  - {subject: a certification exam, about: 320}
  - {subject: a rental car day, about: 110}
deliverables:
  [the SOC 2 evidence pack, the board deck, the insurance renewal form, the pen test response, the salary survey,
   the accessibility statement, the disaster recovery plan, the grant application, the investor letter,
   the data retention policy, the app store privacy form, the headcount plan, the trademark filing,
   the customer case study, the carbon report, the reseller contract draft, the equipment inventory, the style guide]
supplies:
  [business card printing, laptop repair, courier work, event catering, contract translation, office cleaning,
   background screening, branded clothing, document shredding, video captioning, plant care, furniture hire,
   product photography, first aid training, trade show signage, hardware recycling, coffee delivery, visa paperwork]
approvals:
  - {subject: a refund over the usual limit, link: the revenue desk}
  - {subject: a new open-source dependency, link: the licensing group}
  - {subject: a press quote, link: the comms rota}
  - {subject: a production database export, link: the data stewards}
  - {subject: a weekend deploy, link: the reliability crew}
  - {subject: a contractor extension, link: the staffing panel}
  - {subject: a custom discount, link: the deal desk}
  - {subject: a change to the terms of service, link: the legal working group}
  - {subject: a charity donation, link: the giving committee}
  - {subject: a new tracking pixel, link: the consent taskforce}
sequels:
  - {subject: the demo rehearsal, link: the leadership standup}
  - {subject: the escalations check, link: the ticket sweep}
  - {subject: the pairing block, link: sprint planning}
  - {subject: the candidate wash-up, link: the interview panel}
  - {subject: the release go/no-go, link: the regression run-through}
  - {subject: the ask-me-anything, link: the all-hands}
  - {subject: the copy review, link: the campaign kickoff}
  - {subject: the invoice run, link: the finance standup}
  - {subject: the cleanup hour, link: the dependency audit}
  - {subject: the webinar debrief, link: the customer webinar}
tickets:
  - {subject: Rotate the staging certificates, about: They lapse soon and nothing renews them for us.}
  - {subject: Retire the legacy export endpoint, about: Four customers still call it. They need warning first.}
  - {subject: Rewrite the password reset email, about: People think it is phishing. Honestly it does look like it.}
  - {subject: Move avatars to the new bucket, about: The old one is the last thing in the account we want to close.}
  - {subject: Add keyboard shortcuts to the day view, about: Front desks keep asking. Start with next and previous.}
  - {subject: Archive dormant trial accounts, about: Anything untouched for a year. Send a notice before we do.}
  - {subject: Load test the holiday rush, about: Last year's peak with half as much again on top.}
  - {subject: Document the restore procedure, about: It lives in one person's shell history.}
  - {subject: Replace the cookie banner, about: The current one covers the main button on small phones.}
  - {subject: Merge duplicate contact records, about: Same email with different capitals. Keep the older record.}
  - {subject: Upgrade the queue workers, about: We are two major versions behind and out of security support.}
  - {subject: Translate the help center into French, about: The twenty most read articles first.}
  - {subject: Trim the onboarding checklist, about: Eleven steps. Hardly anyone gets past the fourth.}
  - {subject: Audit unused feature flags, about: Some have been at a hundred percent since before the rebrand.}
  - {subject: Redesign the empty states, about: A new account is a wall of grey boxes.}
  - {subject: Publish the uptime history, about: Larger prospects ask for it in every questionnaire.}
  - {subject: Shrink the vendor bundle, about: We ship two date libraries and use neither fully.}
  - {subject: Encrypt the attachment store, about: New uploads first. The backfill can follow.}
private_sums:
  - {subject: my offer on the apartment, about: 310000}
  - {subject: the salary the recruiter floated, about: 140000}
  - {subject: the loan to my brother, about: 4000}
  - {subject: my dental bill, about: 1800}
  - {subject: the engagement ring budget, about: 3000}
  - {subject: my credit card balance, about: 5200}
  - {subject: the settlement from my old landlord, about: 2400}
  - {subject: my retention bonus, about: 12000}
  - {subject: the quote for my mother's care, about: 3600}
  - {subject: my asking price for the car, about: 9000}
private_days:
  [my hospital appointment, my interview at the other company, the custody hearing, my partner's surprise party,
   my citizenship test, the meeting with the divorce lawyer, my knee operation, the mortgage appointment,
   my first counseling session, the adoption home visit]
campaigns:
  [the spring newsletter, the referral pilot, the podcast ad, the landing page rewrite, the free-month offer,
   the postcard mailing, the comparison guide, the how-to video series, the win-back email, the ambassador program]
launches:
  [the self-serve plan, the tap-to-pay beta, the marketplace listing, the franchise edition, the voice booking trial,
   the accountant partnership, the kiosk mode rollout, the instant payouts test, the premium support tier,
   the reseller roadshow]
