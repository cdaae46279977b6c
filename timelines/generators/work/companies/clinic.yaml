what: a maker of software for clinics
domain: wardwell.example
teams:
  - name: Frontdesk
    key: DESK
    areas: [appointment booking, waitlist matching, kiosk mode, reminder delivery, room allocation,
      patient registration, calendar sync, queue display, recall outreach, duplicate detection]
  - name: Charting
    key: CHART
    areas: [note dictation, vitals capture, allergy checking, chart search, template editing,
      diagnosis coding, immunisation history, document scanning, growth plotting, wound imaging]
  - name: Revenue
    key: REV
    areas: [claim submission, eligibility checking, copay collection, remittance posting, denial routing,
      statement printing, fee lookup, prior authorisation, refund processing, payer enrolment]
  - name: Pharmacy
    key: MEDS
    areas: [prescribing, refill handling, dose calculation, formulary lookup, interaction screening,
      dispensary stock, label printing, medication reconciliation, fridge monitoring, batch tracing]
  - name: Portal
    key: PORT
    areas: [video calling, secure messaging, symptom triage, proxy access, consent capture, results viewing,
      form autofill, account recovery, wearable sync, record download]
  - name: Exchange
    key: LINK
    areas: [lab ordering, referral routing, fax ingestion, audit logging, registry reporting,
      terminology mapping, tenant provisioning, specimen tracking, scan archiving, discharge import]
purposes: [a dental edition, offline mode for home visits, group therapy sessions, a Spanish patient app,
  flu clinic walk-ins, a physiotherapy exercise library, interpreter requests, a maternity pathway,
  diabetes care plans, a tablet app for nurses, sliding-scale fees, a veterinary pilot, school health visits,
  travel vaccine consultations, a locum marketplace, blood pressure checks at home, an optometry module,
  no-show prediction, patient transport requests, a mental health questionnaire pack, multi-site dashboards,
  badge tap sign-in, a Canadian data centre, large-print letters, instalment plans for patients,
  an asthma action plan builder, occupational health reports, clinical trial recruitment,
  a sandbox for integrators, post-surgery follow-up calls, digital sick notes, a carer directory,
  sterilisation logs for instruments, a hearing test module, weekend urgent care,
  patient satisfaction surveys, a migration kit for paper practices, smoking cessation coaching,
  an antibiotic stewardship report, mobile screening vans, a dermatology photo service,
  cost estimates before visits, a nurse rota builder, sign language appointments,
  a fertility treatment timeline, care home rounds, a training academy for receptionists,
  sleep diary collection, a podiatry edition, emergency read-only access, a nutrition coaching add-on,
  sports injury assessments, chaperone records, a pain diary, community midwife visits,
  a self-serve trial for small practices, automated insurance card reading, a cancer screening tracker,
  family appointments in one visit, a dialysis chair timetable, accreditation evidence packs,
  a second opinion service, medical student supervision, a phone line for test outcomes,
  palliative care plans, speech therapy homework, a falls risk assessment, social care introductions,
  a keyboard-only workflow, an infusion suite module]
purchases: [signature pads, test tablets, card readers, wristband printers, dictation microphones, webcams,
  privacy screens, hardware tokens, kiosk stands, backup drives, blood pressure cuffs, pulse oximeters,
  specimen labels, medical keyboards, network switches, training manuals, headsets, sheet-fed scanners,
  rack servers, disinfectant wipes, monitor arms, battery packs, exhibition banners, laptop carts]
customers: [Elmstead Family Practice, Riverbend Pediatrics, Calloway Dermatology, Northgate Physio,
  Juniper Hill Clinic, Ashcombe Medical Group, Lakemont Urgent Care, Fairholm Cardiology, Willowmere Midwives,
  Stonebridge Orthopedics, Marlow Vale Health, Pinecroft Eye Centre, Tidewell Labs, Oriel Street Surgery,
  Greyfield Imaging, Hartwick Allergy Centre, Summerlea Pharmacy, Brackenridge Sports Medicine,
  Cedarholt Counselling, Eastmoor Community Health]
