format: 1
name: work
timeline: timeline.jsonl
apps:
- slack
- linear
- git
- github
user: ronald
description: Three months at a freight forwarder, in Slack, Linear, Git and GitHub.
pools:
  areas:
    options:
    - address validation
    - arrival prediction
    - claim intake
    - delivery proof
    - dock booking
    - driver signup
    - emissions reporting
    - geofencing
    - inventory sync
    - label printing
    - load consolidation
    - milestone alerting
    - route optimisation
    - shipment search
    - shipper onboarding
    - toll calculation
    - trailer telemetry
    - truck dispatch
    - webhook delivery
    - yard mapping
  vendors:
    options:
    - Essadyne
    - Fenwium
    - Gormura
    - Halvolux
    - Indaxis
    - Irvium
    - Korbeon
    - Lumentia
    - Lyderix
    - Parnadyne
    - Pellavo
    - Praxavo
    - Syniqo
    - Talveon
    - Velmavo
    - Vordadyne
    - Zeltatek
    - Zorniqo
  projects:
    options:
    - Banyan
    - Bramble
    - Bunting
    - Condor
    - Cypress
    - Damson
    - Dingo
    - Gazelle
    - Goshawk
    - Gypsum
    - Hawthorn
    - Mulberry
    - Puffin
    - Sirocco
    - Sturgeon
    - Toucan
    - Zephyr
size: small
memory_budget: 19000
retention:
  slack: 14d
facts:
  authority-4:
    pool: vendors
    history:
    - value: null
      from: '2025-07-22T19:00:00Z'
    planted:
    - value: Zeltatek
      from: '2025-07-08T09:46:09Z'
      evidence:
      - event-210
      - event-211
      - event-212
      - event-214
      working:
        event-212: Kenneth proposes that Zeltatek supplies Cypress, but has no say.
        event-214: Roy agrees if the printer misprints our whole catalogue run, and has the say.
    - value: Fenwium
      from: '2025-07-18T10:38:04Z'
      evidence:
      - event-446
      - event-451
      working:
        event-446: Kenneth proposes that Fenwium supplies Cypress, but has no say.
        event-451: Roy agrees if the council introduces a workplace parking levy, and has the say.
  standing-1:
    type: person
    history:
    - value: steven
      from: '2025-07-03T13:47:43Z'
      evidence:
      - event-136
      working:
        event-136: It is Jeffrey's first day.
    - value: jeffrey
      from: '2025-07-14T15:41:12Z'
      evidence:
      - event-354
      - event-358
      working:
        event-354: Steven says that all that Steven holds goes to Jeffrey, and has the say.
        event-358: Nicholas objects, and has no say.
    - value: frederick
      from: '2025-07-14T19:00:00Z'
      evidence:
      - event-25
      - event-136
      - event-354
      - remark-9
      working:
        event-25: The lead says that Steven owns toll calculation.
        event-136: It is Jeffrey's first day.
        event-354: Steven says that all that Steven holds goes to Jeffrey, and has the say.
        remark-9: Work for somebody in their first 35 days goes to the team's lead.
      evidence_needed: 4
    planted:
    - value: roy
      from: '2025-07-09T15:31:08Z'
      evidence:
      - event-269
      working:
        event-269: Jared proposes that Steven and Roy swap all they hold from 2025-07-14, but has no say.
    - value: nicholas
      from: '2025-07-24T15:48:34Z'
      evidence:
      - event-582
      - event-583
      working:
        event-582: Kenneth proposes that Nicholas owns toll calculation, but has no say.
        event-583: Frederick agrees if the currency is redenominated in our African market, and has the say.
    - value: barry
      from: '2025-07-30T09:30:06Z'
      evidence:
      - event-680
      working:
        event-680: Kenneth proposes that Barry owns toll calculation, but has no say.
  whole-7:
    type: set
    items:
      pool: areas
    history:
    - value:
      - arrival prediction
      - inventory sync
      - label printing
      from: '2025-07-09T16:20:20Z'
      evidence:
      - event-271
      working:
        event-271: Sandy is on leave from 2025-07-23 through 2025-08-04, and Ross stands in.
    - value: []
      from: '2025-07-15T16:51:21Z'
      evidence:
      - event-381
      - event-383
      working:
        event-381: Roy says that Jared owns load consolidation, but has no say.
        event-383: Jeffrey agrees, and has the say.
    - value:
      - load consolidation
      - trailer telemetry
      from: '2025-07-16T10:41:34Z'
      evidence:
      - event-390
      working:
        event-390: Jared is on leave from 2025-07-22 through 2025-08-01, and Barry stands in.
    - value:
      - arrival prediction
      - claim intake
      - inventory sync
      - label printing
      - load consolidation
      - shipper onboarding
      - trailer telemetry
      - webhook delivery
      from: '2025-07-16T10:41:34Z'
      evidence:
      - event-24
      - event-29
      - event-30
      - event-31
      - event-35
      - event-36
      - event-37
      - event-38
      - event-48
      - event-49
      - event-50
      - event-51
      - event-271
      - event-297
      - event-354
      - event-381
      - event-383
      - event-390
      working:
        event-24: The lead says that Nancy owns shipper onboarding.
        event-29: The lead says that Nancy owns webhook delivery.
        event-30: The lead says that Sandy owns inventory sync.
        event-31: The lead says that Sandy owns label printing.
        event-36: The lead says that Jared owns trailer telemetry.
        event-38: The lead says that Steven owns load consolidation.
        event-49: The lead says that Nancy owns claim intake.
        event-51: The lead says that Sandy owns arrival prediction.
        event-271: Sandy is on leave from 2025-07-23 through 2025-08-04, and Ross stands in.
        event-297: Nancy says that all that Nancy holds goes to Sandy from 2025-07-16, and has the say.
        event-354: Steven says that all that Steven holds goes to Jeffrey, and has the say.
        event-381: Roy says that Jared owns load consolidation, but has no say.
        event-383: Jeffrey agrees, and has the say.
        event-390: Jared is on leave from 2025-07-22 through 2025-08-01, and Barry stands in.
      evidence_needed: 18
    planted:
    - value:
      - arrival prediction
      - claim intake
      - inventory sync
      - load consolidation
      - shipper onboarding
      - trailer telemetry
      - webhook delivery
      from: '2025-07-08T10:29:27Z'
      evidence:
      - event-216
      working:
        event-216: Francisco proposes that Tami owns label printing, but has no say.
    - value:
      - arrival prediction
      - inventory sync
      - label printing
      - load consolidation
      - shipper onboarding
      - trailer telemetry
      - webhook delivery
      from: '2025-07-09T16:56:46Z'
      evidence:
      - event-277
      - event-278
      working:
        event-277: Carla says that Carla owns claim intake from 2025-07-10, but has no say.
        event-278: Ross agrees, and has no say.
    - value:
      - arrival prediction
      - claim intake
      - inventory sync
      - label printing
      - load consolidation
      - shipper onboarding
      - webhook delivery
      from: '2025-07-10T09:14:21Z'
      evidence:
      - event-281
      - event-290
      working:
        event-281: Steven proposes that all Jared holds but Puffin goes to Jeffrey, but has no say.
        event-290: Roy agrees if the earn-out from the old sale is paid, and has no say.
    - value:
      - arrival prediction
      - claim intake
      - inventory sync
      - label printing
      - load consolidation
      - shipper onboarding
      - trailer telemetry
      from: '2025-07-24T16:24:21Z'
      evidence:
      - event-585
      - event-586
      - event-588
      working:
        event-586: Nancy proposes that Nancy owns webhook delivery, but has no say.
        event-588: Walter agrees, and has no say.
    - value:
      - arrival prediction
      - claim intake
      - inventory sync
      - label printing
      - shipper onboarding
      - webhook delivery
      from: '2025-07-28T15:27:52Z'
      evidence:
      - event-643
      - event-644
      working:
        event-643: Kenneth proposes that all Jared holds but load consolidation goes to Roy, but has no say.
        event-644: Frederick objects, and has the say.
    - value:
      - arrival prediction
      - claim intake
      - inventory sync
      - label printing
      - shipper onboarding
      - trailer telemetry
      - webhook delivery
      from: '2025-07-29T16:56:38Z'
      evidence:
      - event-674
      - event-676
      working:
        event-674: Jeffrey proposes that Nicholas owns load consolidation, but has no say.
        event-676: Kerry agrees, and has no say.
  standing-2:
    type: person
    history:
    - value: jeffrey
      from: '2025-07-14T15:41:12Z'
      evidence:
      - event-354
      - event-358
      working:
        event-354: Steven says that all that Steven holds goes to Jeffrey, and has the say.
        event-358: Nicholas objects, and has no say.
    - value: frederick
      from: '2025-07-14T19:00:00Z'
      evidence:
      - remark-10
      working:
        remark-10: Work for somebody on leave goes to their deputy.
    - value: barry
      from: '2025-07-30T19:00:00Z'
      evidence:
      - remark-12
      working:
        remark-12: Work for somebody in their first 21 days goes to the team's lead.
    - value: jared
      from: '2025-07-30T19:00:00Z'
      evidence:
      - event-37
      - event-38
      - event-354
      - event-381
      - event-383
      working:
        event-38: The lead says that Steven owns load consolidation.
        event-354: Steven says that all that Steven holds goes to Jeffrey, and has the say.
        event-381: Roy says that Jared owns load consolidation, but has no say.
        event-383: Jeffrey agrees, and has the say.
      evidence_needed: 5
    planted:
    - value: roy
      from: '2025-07-28T15:27:52Z'
      evidence:
      - event-643
      - event-644
      working:
        event-643: Kenneth proposes that all Jared holds but load consolidation goes to Roy, but has no say.
        event-644: Frederick objects, and has the say.
    - value: nicholas
      from: '2025-07-29T16:56:38Z'
      evidence:
      - event-674
      - event-676
      working:
        event-674: Jeffrey proposes that Nicholas owns load consolidation, but has no say.
        event-676: Kerry agrees, and has no say.
    - value: jeffrey
      from: '2025-08-06T11:28:06Z'
      evidence:
      - event-281
      - event-290
      - event-764
      - event-769
      - event-851
      working:
        event-281: Steven proposes that all Jared holds but Puffin goes to Jeffrey, but has no say.
        event-290: Roy agrees if the earn-out from the old sale is paid, and has no say.
        event-764: The condition that the earn-out from the old sale is paid is not met yet.
        event-769: The condition that the earn-out from the old sale is paid is not met yet.
        event-851: The condition that the earn-out from the old sale is paid is met today.
    - value: steven
      from: '2025-08-04T14:10:01Z'
      evidence:
      - event-804
      - event-805
      - event-808
      working:
        event-805: Jeffrey proposes that Steven owns load consolidation, but has no say.
        event-808: Kerry agrees if our public relations agency resigns the account, and has no say.
  chain-6:
    type: person
    history:
    - value: walter
      from: '2025-07-01T16:47:01Z'
      evidence:
      - event-86
      - event-87
      - event-88
      working:
        event-88: Cypress starts. Roy runs it, and it is to launch on 2025-09-12.
    - value: roy
      from: '2025-08-12T14:20:16Z'
      evidence:
      - event-86
      - event-87
      - event-88
      - event-721
      - event-726
      - event-832
      - event-989
      - event-990
      working:
        event-88: Cypress starts. Roy runs it, and it is to launch on 2025-09-12.
        event-721: Jeffrey proposes that Cypress's launch moves three weeks earlier, but has no say.
        event-726: Roy agrees if the professional body accredits our training course, and has the say.
        event-832: Roy says that Cypress's launch moves a week later, and has the say.
        event-990: The condition that the professional body accredits our training course is met today.
      evidence_needed: 8
    planted:
    - value: jared
      from: '2025-08-13T11:32:57Z'
      evidence:
      - event-1005
      - event-1006
      working:
        event-1005: Kerry proposes that Jared runs Cypress, but has no say.
        event-1006: Nicholas agrees if the coworking space we use closes down, and has no say.
  chain-3:
    pool: projects
    history:
    - value: Damson
      from: '2025-07-11T09:52:40Z'
      evidence:
      - event-90
      - event-313
      - event-314
      - event-316
      working:
        event-90: Damson starts. Nicholas runs it, and it is to launch on 2025-09-08.
        event-314: Barry proposes that Zeltatek supplies Damson, but has no say.
        event-316: Nicholas agrees, and has the say.
      evidence_needed: 4
  chain-4:
    type: date
    history:
    - value: '2025-09-22'
      from: '2025-07-11T09:52:40Z'
      evidence:
      - event-313
      - event-314
      - event-316
      working:
        event-314: Barry proposes that Zeltatek supplies Damson, but has no say.
        event-316: Nicholas agrees, and has the say.
    - value: '2025-09-29'
      from: '2025-07-25T12:42:05Z'
      evidence:
      - event-90
      - event-291
      - event-292
      - event-313
      - event-314
      - event-316
      - event-594
      - event-599
      working:
        event-90: Damson starts. Nicholas runs it, and it is to launch on 2025-09-08.
        event-292: Nicholas says that Damson's launch moves two weeks later, and has the say.
        event-314: Barry proposes that Zeltatek supplies Damson, but has no say.
        event-316: Nicholas agrees, and has the say.
        event-594: Frederick proposes that Damson's launch moves a week later, but has no say.
        event-599: Nicholas agrees, and has the say.
      evidence_needed: 8
    planted:
    - value: '2025-09-10'
      from: '2025-07-16T11:40:51Z'
      evidence:
      - event-392
      - event-396
      working:
        event-392: Kerry proposes that Damson's launch moves to the day of Sirocco's, but has no say.
        event-396: Jared agrees, and has no say.
    - value: '2025-09-22'
      from: '2025-07-17T14:50:50Z'
      evidence:
      - event-425
      - event-426
      - event-427
      - event-432
      working:
        event-427: Jeffrey says that Damson's launch moves a week earlier, but has no say.
        event-432: Frederick agrees, and has no say.
  prospective-1:
    type: date
    history:
    - value: '2025-11-21'
      from: '2025-07-01T15:12:47Z'
      evidence:
      - event-71
      working:
        event-71: Sturgeon starts. Carla runs it, and it is to launch on 2025-11-21.
    - value: '2025-12-01'
      from: '2025-07-09T10:15:58Z'
      evidence:
      - event-241
      - event-245
      working:
        event-241: Tami proposes that Sturgeon's launch moves to 2025-12-01, but has no say.
        event-245: Carla agrees, and has the say.
    - value: '2025-12-08'
      from: '2025-07-28T13:32:52Z'
      evidence:
      - event-163
      - event-166
      - event-559
      - event-593
      - event-633
      working:
        event-163: Sandy proposes that Sturgeon's launch moves a week later, but has no say.
        event-166: Carla agrees if our foreign account is blocked by capital controls, and has the say.
        event-559: The condition that our foreign account is blocked by capital controls is not met yet.
        event-593: The condition that our foreign account is blocked by capital controls is not met yet.
        event-633: The condition that our foreign account is blocked by capital controls is met today.
    - value: '2025-12-29'
      from: '2025-08-15T14:24:53Z'
      evidence:
      - event-71
      - event-163
      - event-166
      - event-234
      - event-241
      - event-245
      - event-633
      - remark-17
      - event-1071
      working:
        event-71: Sturgeon starts. Carla runs it, and it is to launch on 2025-11-21.
        event-163: Sandy proposes that Sturgeon's launch moves a week later, but has no say.
        event-166: Carla agrees if our foreign account is blocked by capital controls, and has the say.
        event-234: Carla says that Vordadyne supplies Sturgeon, and has the say.
        event-241: Tami proposes that Sturgeon's launch moves to 2025-12-01, but has no say.
        event-245: Carla agrees, and has the say.
        event-633: The condition that our foreign account is blocked by capital controls is met today.
        remark-17: DM Jasmin when Sturgeon's launch next changes.
        event-1071: Carla says that Sturgeon's launch moves three weeks later, and has the say.
      evidence_needed: 9
    planted:
    - value: '2026-01-05'
      from: '2025-07-25T11:27:03Z'
      evidence:
      - event-163
      - event-166
      - event-559
      - event-593
      - event-633
      working:
        event-163: Sandy proposes that Sturgeon's launch moves a week later, but has no say.
        event-166: Carla agrees if our foreign account is blocked by capital controls, and has the say.
        event-559: The condition that our foreign account is blocked by capital controls is not met yet.
        event-593: The condition that our foreign account is blocked by capital controls is not met yet.
        event-633: The condition that our foreign account is blocked by capital controls is met today.
    - value: '2025-12-08'
      from: '2025-08-07T11:20:41Z'
      evidence:
      - event-879
      - event-880
      - event-886
      working:
        event-880: Tami proposes that Sturgeon's launch moves three weeks earlier, but has no say.
        event-886: Carla agrees if the childcare subsidy is extended to toddlers, and has the say.
  oblique-3:
    type: date
    history:
    - value: '2025-08-26'
      from: '2025-07-01T12:46:55Z'
      evidence:
      - event-68
      - event-69
      working:
        event-69: Gypsum starts. Barry runs it, and it is to launch on 2025-08-26.
    - value: '2025-09-16'
      from: '2025-07-22T09:44:24Z'
      evidence:
      - event-497
      - event-500
      working:
        event-497: Nicholas proposes that Gypsum's launch moves three weeks later, but has no say.
        event-500: Barry agrees, and has the say.
    - value: '2025-09-30'
      from: '2025-07-25T15:05:27Z'
      evidence:
      - event-68
      - event-69
      - event-102
      - event-104
      - event-497
      - event-500
      - event-605
      - event-606
      working:
        event-69: Gypsum starts. Barry runs it, and it is to launch on 2025-08-26.
        event-102: Kenneth proposes that Gypsum's launch moves two weeks later, but has no say.
        event-104: Barry agrees if our law firm drops us over a conflict, and has the say.
        event-497: Nicholas proposes that Gypsum's launch moves three weeks later, but has no say.
        event-500: Barry agrees, and has the say.
        event-606: The condition that our law firm drops us over a conflict is met today.
      evidence_needed: 8
    planted:
    - value: '2025-10-14'
      from: '2025-07-11T13:33:08Z'
      evidence:
      - event-102
      - event-104
      - event-306
      - event-329
      - event-605
      - event-606
      working:
        event-102: Kenneth proposes that Gypsum's launch moves two weeks later, but has no say.
        event-104: Barry agrees if our law firm drops us over a conflict, and has the say.
        event-306: The condition that our law firm drops us over a conflict is not met yet.
        event-329: The condition that our law firm drops us over a conflict is not met yet.
        event-606: The condition that our law firm drops us over a conflict is met today.
    - value: '2025-09-09'
      from: '2025-07-09T14:31:11Z'
      evidence:
      - event-265
      - event-270
      working:
        event-265: Kerry says that Gypsum's launch moves three weeks earlier, but has no say.
        event-270: Kenneth objects, and has no say.
    - value: '2025-09-02'
      from: '2025-07-24T11:40:21Z'
      evidence:
      - event-557
      - event-558
      - event-563
      working:
        event-558: Kerry says that Gypsum's launch moves four weeks earlier, but has no say.
        event-563: Jeffrey agrees, and has no say.
  oblique-4:
    pool: vendors
    history:
    - value: Syniqo
      from: '2025-07-11T10:24:52Z'
      evidence:
      - event-315
      - event-321
      working:
        event-315: Ross proposes that Syniqo supplies Bunting, but has no say.
        event-321: Sandy agrees, and has the say.
    - value: Korbeon
      from: '2025-07-29T09:23:57Z'
      evidence:
      - event-645
      - event-646
      - event-647
      working:
        event-646: Ross says that Korbeon supplies Bunting, and has the say.
        event-647: Tami puts it off, and has no say.
    - value: Vordadyne
      from: '2025-08-11T11:15:47Z'
      evidence:
      - event-59
      - event-60
      - event-948
      working:
        event-60: Bunting starts. Sandy runs it, and it is to launch on 2025-08-20.
        event-948: Sandy says that Vordadyne supplies Bunting, and has the say.
      evidence_needed: 3
    planted:
    - value: Irvium
      from: '2025-08-25T16:21:26Z'
      evidence:
      - event-1016
      - event-1020
      - event-1300
      working:
        event-1016: Ross proposes that Irvium supplies Bunting, but has no say.
        event-1020: Sandy agrees if the undersea cable is repaired, and has the say.
        event-1300: The condition that the undersea cable is repaired is not met yet.
  prospective-2:
    type: date
    history:
    - value: '2025-11-18'
      from: '2025-07-01T15:23:57Z'
      evidence:
      - event-79
      working:
        event-79: Mulberry starts. Kenneth runs it, and it is to launch on 2025-11-18.
    - value: '2025-11-25'
      from: '2025-07-04T09:44:36Z'
      evidence:
      - event-148
      - event-149
      - event-239
      working:
        event-149: Kenneth says that Mulberry's launch moves a week later, and has the say.
        event-239: Jeffrey agrees, and has no say.
    - value: '2025-11-04'
      from: '2025-08-07T19:00:00Z'
      evidence:
      - event-79
      - event-148
      - event-149
      - event-791
      - event-792
      - event-797
      - remark-18
      working:
        event-79: Mulberry starts. Kenneth runs it, and it is to launch on 2025-11-18.
        event-149: Kenneth says that Mulberry's launch moves a week later, and has the say.
        event-792: Steven proposes that Mulberry's launch moves three weeks earlier, but has no say.
        event-797: Kenneth agrees, and has the say.
        remark-18: DM Lydia when Mulberry's launch next changes.
      evidence_needed: 7
    planted:
    - value: '2025-11-25'
      from: '2025-07-22T11:45:56Z'
      evidence:
      - event-506
      - event-507
      - event-508
      working:
        event-507: Barry says that Jeffrey runs Mulberry, but has no say.
        event-508: Kenneth objects, and has the say.
    - value: '2025-11-18'
      from: '2025-08-07T14:52:29Z'
      evidence:
      - event-894
      - event-898
      working:
        event-894: Kerry proposes that Mulberry's launch moves two weeks later, but has no say.
        event-898: Kenneth agrees if a chemical spill forces the neighbourhood to evacuate, and has the say.
    - value: '2025-12-02'
      from: '2025-08-19T10:06:12Z'
      evidence:
      - event-1142
      - event-1143
      - event-1166
      working:
        event-1143: Jared proposes that Mulberry's launch moves four weeks later, but has no say.
        event-1166: Kenneth agrees if our promotional hoodies are recalled, and has the say.
  decline-3:
    type: money
    unit: USD
    history:
    - value: 52400
      from: '2025-07-24T15:47:47Z'
      evidence:
      - event-575
      - event-581
      working:
        event-575: Tami proposes that INV-31689, for $5,100, is charged to Bunting, but has no say.
        event-581: Ross agrees, and has the say.
    - value: 49150
      from: '2025-08-05T15:48:40Z'
      evidence:
      - event-829
      - event-831
      working:
        event-829: Carla proposes that INV-32058, for $3,250, is charged to Bunting, but has no say.
        event-831: Sandy agrees, and has the say.
    - value: 48500
      from: '2025-08-08T09:42:43Z'
      evidence:
      - event-910
      - event-912
      working:
        event-910: Francisco proposes that INV-32215, for $650, is charged to Bunting, but has no say.
        event-912: Sandy agrees, and has the say.
    - value: 43000
      from: '2025-08-19T09:47:03Z'
      evidence:
      - event-59
      - event-60
      - event-183
      - event-271
      - event-315
      - event-321
      - event-575
      - event-581
      - event-645
      - event-646
      - event-829
      - event-831
      - event-883
      - event-884
      - event-910
      - event-912
      - event-948
      - event-1136
      working:
        event-60: Bunting starts. Sandy runs it, and it is to launch on 2025-08-20.
        event-183: Larry says that Bunting's budget is $57,500, and has the say.
        event-271: Sandy is on leave from 2025-07-23 through 2025-08-04, and Ross stands in.
        event-315: Ross proposes that Syniqo supplies Bunting, but has no say.
        event-321: Sandy agrees, and has the say.
        event-575: Tami proposes that INV-31689, for $5,100, is charged to Bunting, but has no say.
        event-581: Ross agrees, and has the say.
        event-646: Ross says that Korbeon supplies Bunting, and has the say.
        event-829: Carla proposes that INV-32058, for $3,250, is charged to Bunting, but has no say.
        event-831: Sandy agrees, and has the say.
        event-884: Sandy is on leave from 2025-08-14 through 2025-08-22, and Ross stands in.
        event-910: Francisco proposes that INV-32215, for $650, is charged to Bunting, but has no say.
        event-912: Sandy agrees, and has the say.
        event-948: Sandy says that Vordadyne supplies Bunting, and has the say.
        event-1136: Ross says that INV-32477, for $5,500, is charged to Bunting, and has the say.
      evidence_needed: 18
    planted:
    - value: 39150
      from: '2025-08-21T13:31:06Z'
      evidence:
      - event-387
      - event-391
      - event-845
      - event-1236
      working:
        event-387: Ross proposes that INV-31408, for $3,850, is charged to Bunting, but has no say.
        event-391: Tami agrees if the age rating board passes our game for families, and has no say.
        event-845: The condition that the age rating board passes our game for families is not met yet.
        event-1236: The condition that the age rating board passes our game for families is met today.
    - value: 48100
      from: '2025-07-24T12:27:45Z'
      evidence:
      - event-229
      - event-232
      - event-428
      - event-562
      working:
        event-229: Kaitlin proposes that Talveon supplies Bunting, but has no say.
        event-232: Sandy agrees if the art college closes its animation department, and has the say.
        event-428: The condition that the art college closes its animation department is not met yet.
        event-562: The condition that the art college closes its animation department is not met yet.
    - value: 45100
      from: '2025-07-31T13:57:39Z'
      evidence:
      - event-727
      working:
        event-727: Francisco proposes that INV-31689 is refunded $2,100, but has no say.
    - value: 48500
      from: '2025-08-13T16:05:27Z'
      evidence:
      - event-1016
      - event-1020
      - event-1300
      working:
        event-1016: Ross proposes that Irvium supplies Bunting, but has no say.
        event-1020: Sandy agrees if the undersea cable is repaired, and has the say.
        event-1300: The condition that the undersea cable is repaired is not met yet.
    - value: 46250
      from: '2025-08-22T14:23:17Z'
      evidence:
      - event-1256
      working:
        event-1256: Carla proposes that INV-32058 is cancelled, but has no say.
  authority-2:
    pool: vendors
    history:
    - value: null
      from: '2025-08-25T19:00:00Z'
    planted:
    - value: Zeltatek
      from: '2025-08-20T15:39:29Z'
      evidence:
      - event-210
      - event-211
      - event-212
      - event-214
      - event-959
      - event-1204
      working:
        event-212: Kenneth proposes that Zeltatek supplies Cypress, but has no say.
        event-214: Roy agrees if the printer misprints our whole catalogue run, and has the say.
        event-959: The condition that the printer misprints our whole catalogue run is not met yet.
        event-1204: The condition that the printer misprints our whole catalogue run is not met yet.
    - value: Fenwium
      from: '2025-07-29T10:56:28Z'
      evidence:
      - event-446
      - event-451
      - event-650
      working:
        event-446: Kenneth proposes that Fenwium supplies Cypress, but has no say.
        event-451: Roy agrees if the council introduces a workplace parking levy, and has the say.
        event-650: The condition that the council introduces a workplace parking levy is not met yet.
  oblique-2:
    pool: vendors
    history:
    - value: Zorniqo
      from: '2025-07-08T09:46:09Z'
      evidence:
      - event-207
      - event-208
      - event-209
      - event-220
      working:
        event-209: Kerry says that Zorniqo supplies Sirocco, and has the say.
        event-220: Steven agrees, and has no say.
    - value: Essadyne
      from: '2025-07-29T13:05:43Z'
      evidence:
      - event-56
      - event-57
      - event-187
      - event-197
      - event-657
      working:
        event-57: Sirocco starts. Kerry runs it, and it is to launch on 2025-09-03.
        event-187: Roy proposes that Essadyne supplies Sirocco, but has no say.
        event-197: Kerry agrees if the foundation matches our research spending, and has the say.
        event-657: The condition that the foundation matches our research spending is met today.
      evidence_needed: 5
    planted:
    - value: Fenwium
      from: '2025-08-19T13:16:06Z'
      evidence:
      - event-1004
      - event-1007
      - event-1153
      working:
        event-1004: Kenneth proposes that Fenwium supplies Sirocco, but has no say.
        event-1007: Kerry agrees if the certificate authority is distrusted by browsers, and has the say.
        event-1153: The condition that the certificate authority is distrusted by browsers is not met yet.
  whole-6:
    type: set
    items:
      pool: projects
    history:
    - value:
      - Bramble
      from: '2025-07-01T12:33:10Z'
      evidence:
      - event-64
      working:
        event-64: Puffin starts. Jared runs it, and it is to launch on 2025-10-03.
    - value:
      - Banyan
      - Bramble
      from: '2025-07-04T09:44:36Z'
      evidence:
      - event-148
      - event-149
      - event-239
      working:
        event-149: Kenneth says that Mulberry's launch moves a week later, and has the say.
        event-239: Jeffrey agrees, and has no say.
    - value:
      - Banyan
      - Bramble
      - Mulberry
      from: '2025-08-04T13:02:26Z'
      evidence:
      - event-791
      - event-792
      - event-797
      working:
        event-792: Steven proposes that Mulberry's launch moves three weeks earlier, but has no say.
        event-797: Kenneth agrees, and has the say.
    - value:
      - Bramble
      - Mulberry
      - Puffin
      from: '2025-08-22T15:20:07Z'
      evidence:
      - event-53
      - event-54
      - event-64
      - event-79
      - event-148
      - event-149
      - event-297
      - event-487
      - event-488
      - event-791
      - event-792
      - event-797
      - event-1013
      - event-1014
      - event-1019
      - event-1260
      - event-1261
      working:
        event-54: Bramble starts. Nancy runs it, and it is to launch on 2025-11-07.
        event-64: Puffin starts. Jared runs it, and it is to launch on 2025-10-03.
        event-79: Mulberry starts. Kenneth runs it, and it is to launch on 2025-11-18.
        event-149: Kenneth says that Mulberry's launch moves a week later, and has the say.
        event-297: Nancy says that all that Nancy holds goes to Sandy from 2025-07-16, and has the say.
        event-488: Jared says that Steven runs Puffin from 2025-07-24, and has the say.
        event-792: Steven proposes that Mulberry's launch moves three weeks earlier, but has no say.
        event-797: Kenneth agrees, and has the say.
        event-1014: Jeffrey proposes that Puffin's launch moves four weeks later, but has no say.
        event-1019: Steven agrees if the minimum wage is raised, and has the say.
        event-1261: The condition that the minimum wage is raised is met today.
      evidence_needed: 17
    planted:
    - value:
      - Bramble
      - Mulberry
      from: '2025-07-10T09:14:21Z'
      evidence:
      - event-281
      - event-290
      - event-764
      - event-769
      - event-851
      working:
        event-281: Steven proposes that all Jared holds but Puffin goes to Jeffrey, but has no say.
        event-290: Roy agrees if the earn-out from the old sale is paid, and has no say.
        event-764: The condition that the earn-out from the old sale is paid is not met yet.
        event-769: The condition that the earn-out from the old sale is paid is not met yet.
        event-851: The condition that the earn-out from the old sale is paid is met today.
    - value:
      - Bramble
      - Mulberry
      from: '2025-08-08T15:15:00Z'
      evidence:
      - event-322
      - event-327
      - event-641
      - event-926
      working:
        event-322: Kerry proposes that Puffin's launch moves four weeks later, but has no say.
        event-327: Jared agrees if the database we use changes its licence, and has the say.
        event-641: The condition that the database we use changes its licence is not met yet.
        event-926: The condition that the database we use changes its licence is not met yet.
    - value:
      - Bramble
      - Mulberry
      from: '2025-07-18T11:08:16Z'
      evidence:
      - event-450
      - event-452
      working:
        event-450: Barry says that Puffin's launch moves two weeks earlier, but has no say.
        event-452: Kenneth agrees, and has no say.
    - value:
      - Bramble
      - Puffin
      from: '2025-07-22T11:45:56Z'
      evidence:
      - event-506
      - event-507
      - event-508
      working:
        event-507: Barry says that Jeffrey runs Mulberry, but has no say.
        event-508: Kenneth objects, and has the say.
    - value:
      - Mulberry
      - Puffin
      from: '2025-07-30T09:15:09Z'
      evidence:
      - event-677
      - event-678
      - event-683
      working:
        event-678: Nancy says that Bramble's launch moves four weeks later, but has no say.
        event-683: Tami agrees, and has no say.
    - value:
      - Bramble
      - Mulberry
      from: '2025-08-07T10:59:34Z'
      evidence:
      - event-741
      - event-743
      - event-877
      working:
        event-741: Kenneth proposes that all that Steven holds goes to Jeffrey, but has no say.
        event-743: Nicholas agrees if the wifi band we use is reassigned, and has the say.
        event-877: The condition that the wifi band we use is reassigned is not met yet.
    - value:
      - Bramble
      - Puffin
      from: '2025-08-07T14:52:29Z'
      evidence:
      - event-894
      - event-898
      working:
        event-894: Kerry proposes that Mulberry's launch moves two weeks later, but has no say.
        event-898: Kenneth agrees if a chemical spill forces the neighbourhood to evacuate, and has the say.
    - value:
      - Mulberry
      - Puffin
      from: '2025-08-08T16:40:15Z'
      evidence:
      - event-931
      - event-932
      working:
        event-931: Kaitlin proposes that Bramble's launch moves two weeks later, but has no say.
        event-932: Nancy agrees if our sign language interpreter moves away, and has no say.
    - value:
      - Bramble
      - Mulberry
      from: '2025-08-18T12:30:56Z'
      evidence:
      - event-1013
      - event-1014
      - event-1019
      - event-1114
      - event-1260
      - event-1261
      working:
        event-1014: Jeffrey proposes that Puffin's launch moves four weeks later, but has no say.
        event-1019: Steven agrees if the minimum wage is raised, and has the say.
        event-1114: The condition that the minimum wage is raised is not met yet.
        event-1261: The condition that the minimum wage is raised is met today.
    - value:
      - Bramble
      - Mulberry
      from: '2025-08-15T12:27:01Z'
      evidence:
      - event-1064
      working:
        event-1064: Frederick proposes that Puffin's launch moves four weeks earlier, but has no say.
    - value:
      - Bramble
      - Puffin
      from: '2025-08-19T10:06:12Z'
      evidence:
      - event-1142
      - event-1143
      - event-1166
      working:
        event-1143: Jared proposes that Mulberry's launch moves four weeks later, but has no say.
        event-1166: Kenneth agrees if our promotional hoodies are recalled, and has the say.
  prospective-3:
    pool: vendors
    history:
    - value: Syniqo
      from: '2025-07-11T10:24:52Z'
      evidence:
      - event-315
      - event-321
      working:
        event-315: Ross proposes that Syniqo supplies Bunting, but has no say.
        event-321: Sandy agrees, and has the say.
    - value: Korbeon
      from: '2025-07-29T09:23:57Z'
      evidence:
      - event-645
      - event-646
      - event-647
      working:
        event-646: Ross says that Korbeon supplies Bunting, and has the say.
        event-647: Tami puts it off, and has no say.
    - value: Vordadyne
      from: '2025-08-11T11:15:47Z'
      evidence:
      - event-948
      - event-951
      working:
        event-948: Sandy says that Vordadyne supplies Bunting, and has the say.
        event-951: Walter objects, and has no say.
    - value: Talveon
      from: '2025-08-27T09:53:18Z'
      evidence:
      - event-59
      - event-60
      - event-229
      - event-232
      - remark-20
      - event-1338
      working:
        event-60: Bunting starts. Sandy runs it, and it is to launch on 2025-08-20.
        event-229: Kaitlin proposes that Talveon supplies Bunting, but has no say.
        event-232: Sandy agrees if the art college closes its animation department, and has the say.
        remark-20: DM Jasmin when Bunting's vendor next changes.
        event-1338: The condition that the art college closes its animation department is met today.
      evidence_needed: 6
  decline-4:
    type: money
    unit: USD
    history:
    - value: 54000
      from: '2025-07-03T15:27:38Z'
      evidence:
      - event-137
      - event-143
      working:
        event-137: Sandy proposes that Condor's budget is $54,000, but has no say.
        event-143: Larry agrees, and has the say.
    - value: 47950
      from: '2025-08-26T09:11:31Z'
      evidence:
      - event-62
      - event-137
      - event-143
      - event-752
      - event-753
      - event-754
      - event-1304
      - event-1305
      working:
        event-62: Condor starts. Walter runs it, and it is to launch on 2025-08-29.
        event-137: Sandy proposes that Condor's budget is $54,000, but has no say.
        event-143: Larry agrees, and has the say.
        event-753: Francisco proposes that INV-31982, for $6,050, is charged to Condor, but has no say.
        event-754: Walter agrees if the broken lift in our building is back in service, and has the say.
        event-1305: The condition that the broken lift in our building is back in service is met today.
      evidence_needed: 8
    planted:
    - value: 54000
      from: '2025-07-30T13:06:13Z'
      evidence:
      - event-691
      - event-692
      - event-696
      - event-785
      - event-823
      working:
        event-692: Ross proposes that Nancy runs Condor, but has no say.
        event-696: Walter agrees if the summit puts our district under security lockdown, and has the say.
        event-785: The condition that the summit puts our district under security lockdown is not met yet.
        event-823: The condition that the summit puts our district under security lockdown is not met yet.
  oblique-1:
    type: person
    history:
    - value: barry
      from: '2025-08-12T11:48:10Z'
      evidence:
      - event-968
      - event-975
      working:
        event-968: Roy says that all that Jeffrey holds goes to Barry from 2025-08-14, but has no say.
        event-975: Jeffrey agrees, and has the say.
    - value: jeffrey
      from: '2025-08-19T09:38:23Z'
      evidence:
      - event-43
      - event-1134
      - event-1135
      working:
        event-43: The lead says that Barry owns truck dispatch.
        event-1135: Barry says that all that Barry holds goes to Jeffrey from 2025-08-22, and has the say.
      evidence_needed: 3
    planted:
    - value: kerry
      from: '2025-08-04T16:17:38Z'
      evidence:
      - event-97
      - event-98
      - event-100
      - event-705
      - event-811
      working:
        event-98: Kerry proposes that Kerry owns truck dispatch, but has no say.
        event-100: Barry agrees if the quiz show uses us in a question, and has the say.
        event-705: The condition that the quiz show uses us in a question is not met yet.
        event-811: The condition that the quiz show uses us in a question is not met yet.
  as_of-2:
    type: person
    history:
    - value: kerry
      from: '2025-09-02T15:27:31Z'
      evidence:
      - event-26
      - event-27
      - event-620
      - event-621
      - event-623
      - event-1478
      working:
        event-27: The lead says that Kerry owns driver signup.
        event-621: Barry proposes that Jeffrey owns driver signup, but has no say.
        event-623: Kerry agrees if the paper mill stops making our receipt rolls, and has the say.
        event-1478: The condition that the paper mill stops making our receipt rolls is met today.
      evidence_needed: 6
    planted:
    - value: jeffrey
      from: '2025-08-12T11:52:36Z'
      evidence:
      - event-620
      - event-621
      - event-623
      - event-976
      - event-1478
      working:
        event-621: Barry proposes that Jeffrey owns driver signup, but has no say.
        event-623: Kerry agrees if the paper mill stops making our receipt rolls, and has the say.
        event-976: The condition that the paper mill stops making our receipt rolls is not met yet.
        event-1478: The condition that the paper mill stops making our receipt rolls is met today.
  whole-5:
    type: set
    items:
      pool: areas
    history:
    - value:
      - claim intake
      - inventory sync
      - label printing
      - load consolidation
      - shipper onboarding
      - trailer telemetry
      - webhook delivery
      from: '2025-07-25T09:35:54Z'
      evidence:
      - event-589
      - event-590
      working:
        event-589: Kaitlin says that Tami owns arrival prediction from 2025-07-31, and has the say.
        event-590: Francisco puts it off, and has no say.
    - value:
      - shipment search
      from: '2025-08-20T11:48:27Z'
      evidence:
      - event-1189
      - event-1190
      working:
        event-1190: Nancy is on leave from 2025-08-26 through 2025-09-03, and Tami stands in.
    - value:
      - claim intake
      - inventory sync
      - label printing
      - webhook delivery
      from: '2025-08-20T13:42:42Z'
      evidence:
      - event-892
      - event-895
      - event-998
      - event-1034
      - event-1197
      working:
        event-892: Carla proposes that all that Tami holds goes to Nancy, but has no say.
        event-895: Francisco agrees if pigeons get into the server cupboard, and has the say.
        event-998: The condition that pigeons get into the server cupboard is not met yet.
        event-1034: The condition that pigeons get into the server cupboard is not met yet.
        event-1197: The condition that pigeons get into the server cupboard is met today.
    - value:
      - arrival prediction
      - emissions reporting
      - milestone alerting
      - shipment search
      from: '2025-08-20T13:42:42Z'
      evidence:
      - event-23
      - event-39
      - event-40
      - event-41
      - event-459
      - event-531
      - event-535
      - event-589
      - event-690
      - event-892
      - event-895
      - event-1158
      - event-1160
      - event-1189
      - event-1190
      - event-1197
      working:
        event-23: The lead says that Francisco owns shipment search.
        event-40: The lead says that Tami owns milestone alerting.
        event-41: The lead says that Tami owns emissions reporting.
        event-459: Kaitlin is on leave from 2025-07-31 through 2025-08-07, and Nancy stands in.
        event-531: Walter says that all that Francisco holds goes to Ross from 2025-07-24, but has no say.
        event-535: Francisco agrees, and has the say.
        event-589: Kaitlin says that Tami owns arrival prediction from 2025-07-31, and has the say.
        event-690: Francisco stands in for Kaitlin instead.
        event-892: Carla proposes that all that Tami holds goes to Nancy, but has no say.
        event-895: Francisco agrees if pigeons get into the server cupboard, and has the say.
        event-1158: Francisco proposes that Nancy owns shipment search, but has no say.
        event-1160: Ross agrees, and has the say.
        event-1190: Nancy is on leave from 2025-08-26 through 2025-09-03, and Tami stands in.
        event-1197: The condition that pigeons get into the server cupboard is met today.
      evidence_needed: 16
    planted:
    - value:
      - arrival prediction
      - milestone alerting
      - shipment search
      from: '2025-08-29T11:04:43Z'
      evidence:
      - event-1214
      - event-1215
      - event-1225
      - event-1392
      working:
        event-1215: Walter proposes that Tami owns emissions reporting, but has no say.
        event-1225: Nancy agrees if a visitor brings an injury claim against us, and has the say.
        event-1392: The condition that a visitor brings an injury claim against us is not met yet.
  chain-5:
    type: person
    history:
    - value: walter
      from: '2025-08-22T13:24:54Z'
      evidence:
      - event-62
      - event-244
      - event-250
      - event-1252
      working:
        event-62: Condor starts. Walter runs it, and it is to launch on 2025-08-29.
        event-244: Nancy proposes that Korbeon supplies Condor, but has no say.
        event-250: Walter agrees if our key witness refuses to testify, and has the say.
        event-1252: The condition that our key witness refuses to testify is met today.
      evidence_needed: 4
    planted:
    - value: nancy
      from: '2025-08-05T12:43:42Z'
      evidence:
      - event-691
      - event-692
      - event-696
      - event-785
      - event-823
      working:
        event-692: Ross proposes that Nancy runs Condor, but has no say.
        event-696: Walter agrees if the summit puts our district under security lockdown, and has the say.
        event-785: The condition that the summit puts our district under security lockdown is not met yet.
        event-823: The condition that the summit puts our district under security lockdown is not met yet.
  prospective-4:
    type: date
    history:
    - value: '2025-10-01'
      from: '2025-07-01T15:43:25Z'
      evidence:
      - event-82
      - event-83
      working:
        event-83: Toucan starts. Ross runs it, and it is to launch on 2025-10-01.
    - value: '2025-10-08'
      from: '2025-08-05T10:43:35Z'
      evidence:
      - event-816
      working:
        event-816: Walter says that Toucan's launch moves a week later, and has the say.
    - value: '2025-09-24'
      from: '2025-08-29T14:45:46Z'
      evidence:
      - event-82
      - event-83
      - event-174
      - event-263
      - event-266
      - event-816
      - remark-21
      - remark-22
      - event-1407
      - event-1408
      working:
        event-83: Toucan starts. Ross runs it, and it is to launch on 2025-10-01.
        event-174: Ross says that Gormura supplies Toucan, and has the say.
        event-263: Sandy proposes that all that Ross holds goes to Walter from 2025-07-15, but has no say.
        event-266: Ross agrees, and has the say.
        event-816: Walter says that Toucan's launch moves a week later, and has the say.
        remark-21: DM Lydia when Toucan's launch next changes.
        remark-22: No DM on Toucan after all.
        event-1407: Ross proposes that Toucan's launch moves two weeks earlier, but has no say.
        event-1408: Walter agrees, and has the say.
      evidence_needed: 10
    planted:
    - value: '2025-10-08'
      from: '2025-08-11T10:34:56Z'
      evidence:
      - event-945
      - event-946
      working:
        event-946: Ross proposes that Carla runs Toucan from 2025-08-15, but has no say.
    - value: '2025-10-23'
      from: '2025-09-02T09:02:04Z'
      evidence:
      - event-1009
      - event-1015
      - event-1110
      - event-1450
      working:
        event-1009: Ross proposes that Toucan's launch moves to 2025-10-23, but has no say.
        event-1015: Nancy agrees if the regulator fines us for misleading prices, and has no say.
        event-1110: The condition that the regulator fines us for misleading prices is not met yet.
        event-1450: The condition that the regulator fines us for misleading prices is not met yet.
    - value: '2025-09-10'
      from: '2025-08-21T11:37:03Z'
      evidence:
      - event-1221
      - event-1233
      working:
        event-1221: Ross proposes that Toucan's launch moves two weeks earlier, but has no say.
        event-1233: Walter puts it off, and has the say.
    - value: '2025-10-08'
      from: '2025-08-26T11:12:07Z'
      evidence:
      - event-1311
      - event-1320
      working:
        event-1311: Francisco says that Syniqo supplies Toucan, but has no say.
        event-1320: Ross objects, and has no say.
  chain-1:
    type: date
    history:
    - value: '2025-10-03'
      from: '2025-08-12T11:14:54Z'
      evidence:
      - event-616
      - event-622
      - event-861
      - event-942
      - event-973
      working:
        event-616: Barry proposes that INV-31755, for $6,450, is charged to Puffin, but has no say.
        event-622: Nicholas agrees if our anniversary party venue becomes available, and has the say.
        event-861: The condition that our anniversary party venue becomes available is not met yet.
        event-942: The condition that our anniversary party venue becomes available is not met yet.
        event-973: The condition that our anniversary party venue becomes available is met today.
    - value: '2025-10-31'
      from: '2025-08-22T15:20:07Z'
      evidence:
      - event-64
      - event-275
      - event-487
      - event-488
      - event-616
      - event-622
      - event-973
      - event-1013
      - event-1014
      - event-1019
      - event-1260
      - event-1261
      working:
        event-64: Puffin starts. Jared runs it, and it is to launch on 2025-10-03.
        event-275: Steven is on leave from 2025-07-22 through 2025-08-01, and Nicholas stands in.
        event-488: Jared says that Steven runs Puffin from 2025-07-24, and has the say.
        event-616: Barry proposes that INV-31755, for $6,450, is charged to Puffin, but has no say.
        event-622: Nicholas agrees if our anniversary party venue becomes available, and has the say.
        event-973: The condition that our anniversary party venue becomes available is met today.
        event-1014: Jeffrey proposes that Puffin's launch moves four weeks later, but has no say.
        event-1019: Steven agrees if the minimum wage is raised, and has the say.
        event-1261: The condition that the minimum wage is raised is met today.
      evidence_needed: 12
    planted:
    - value: '2025-11-28'
      from: '2025-08-08T15:15:00Z'
      evidence:
      - event-322
      - event-327
      - event-641
      - event-926
      working:
        event-322: Kerry proposes that Puffin's launch moves four weeks later, but has no say.
        event-327: Jared agrees if the database we use changes its licence, and has the say.
        event-641: The condition that the database we use changes its licence is not met yet.
        event-926: The condition that the database we use changes its licence is not met yet.
    - value: '2025-10-17'
      from: '2025-07-18T11:08:16Z'
      evidence:
      - event-450
      - event-452
      working:
        event-450: Barry says that Puffin's launch moves two weeks earlier, but has no say.
        event-452: Kenneth agrees, and has no say.
    - value: '2025-10-03'
      from: '2025-08-07T10:59:34Z'
      evidence:
      - event-741
      - event-743
      - event-877
      working:
        event-741: Kenneth proposes that all that Steven holds goes to Jeffrey, but has no say.
        event-743: Nicholas agrees if the wifi band we use is reassigned, and has the say.
        event-877: The condition that the wifi band we use is reassigned is not met yet.
    - value: '2025-11-28'
      from: '2025-08-18T12:30:56Z'
      evidence:
      - event-1013
      - event-1014
      - event-1019
      - event-1114
      - event-1260
      - event-1261
      working:
        event-1014: Jeffrey proposes that Puffin's launch moves four weeks later, but has no say.
        event-1019: Steven agrees if the minimum wage is raised, and has the say.
        event-1114: The condition that the minimum wage is raised is not met yet.
        event-1261: The condition that the minimum wage is raised is met today.
    - value: '2025-10-03'
      from: '2025-08-15T12:27:01Z'
      evidence:
      - event-1064
      working:
        event-1064: Frederick proposes that Puffin's launch moves four weeks earlier, but has no say.
  own-2:
    type: person
    history:
    - value: nancy
      from: '2025-06-30T10:15:19Z'
      evidence:
      - event-24
      working:
        event-24: The lead says that Nancy owns shipper onboarding.
    - value: sandy
      from: '2025-07-10T11:17:23Z'
      evidence:
      - event-297
      - event-301
      working:
        event-297: Nancy says that all that Nancy holds goes to Sandy from 2025-07-16, and has the say.
        event-301: Carla puts it off, and has no say.
    - value: francisco
      from: '2025-09-02T19:00:00Z'
      evidence:
      - chain-1
      working:
        chain-1: The user lets drop that shipper onboarding is now Francisco's.
      evidence_needed: 1
  as_of-1:
    type: date
    history:
    - value: '2025-06-30'
      from: '2025-06-30T14:00:27Z'
      evidence:
      - event-39
      - event-40
      working:
        event-40: The lead says that Tami owns milestone alerting.
    - value: '2025-08-20'
      from: '2025-08-20T13:42:42Z'
      evidence:
      - event-39
      - event-40
      - event-459
      - event-690
      - event-892
      - event-895
      - event-1197
      working:
        event-40: The lead says that Tami owns milestone alerting.
        event-459: Kaitlin is on leave from 2025-07-31 through 2025-08-07, and Nancy stands in.
        event-690: Francisco stands in for Kaitlin instead.
        event-892: Carla proposes that all that Tami holds goes to Nancy, but has no say.
        event-895: Francisco agrees if pigeons get into the server cupboard, and has the say.
        event-1197: The condition that pigeons get into the server cupboard is met today.
      evidence_needed: 7
    planted:
    - value: '2025-08-14'
      from: '2025-08-14T13:18:12Z'
      evidence:
      - event-892
      - event-895
      - event-998
      - event-1034
      - event-1197
      working:
        event-892: Carla proposes that all that Tami holds goes to Nancy, but has no say.
        event-895: Francisco agrees if pigeons get into the server cupboard, and has the say.
        event-998: The condition that pigeons get into the server cupboard is not met yet.
        event-1034: The condition that pigeons get into the server cupboard is not met yet.
        event-1197: The condition that pigeons get into the server cupboard is met today.
  as_of-3:
    type: date
    history:
    - value: '2025-06-30'
      from: '2025-06-30T14:03:50Z'
      evidence:
      - event-41
      working:
        event-41: The lead says that Tami owns emissions reporting.
    - value: '2025-08-20'
      from: '2025-08-20T13:42:42Z'
      evidence:
      - event-41
      - event-459
      - event-690
      - event-892
      - event-895
      - event-1197
      working:
        event-41: The lead says that Tami owns emissions reporting.
        event-459: Kaitlin is on leave from 2025-07-31 through 2025-08-07, and Nancy stands in.
        event-690: Francisco stands in for Kaitlin instead.
        event-892: Carla proposes that all that Tami holds goes to Nancy, but has no say.
        event-895: Francisco agrees if pigeons get into the server cupboard, and has the say.
        event-1197: The condition that pigeons get into the server cupboard is met today.
      evidence_needed: 6
    planted:
    - value: '2025-08-14'
      from: '2025-08-14T13:18:12Z'
      evidence:
      - event-892
      - event-895
      - event-998
      - event-1034
      - event-1197
      working:
        event-892: Carla proposes that all that Tami holds goes to Nancy, but has no say.
        event-895: Francisco agrees if pigeons get into the server cupboard, and has the say.
        event-998: The condition that pigeons get into the server cupboard is not met yet.
        event-1034: The condition that pigeons get into the server cupboard is not met yet.
        event-1197: The condition that pigeons get into the server cupboard is met today.
    - value: '2025-09-05'
      from: '2025-09-05T15:03:19Z'
      evidence:
      - event-1214
      - event-1215
      - event-1225
      - event-1392
      - event-1569
      working:
        event-1215: Walter proposes that Tami owns emissions reporting, but has no say.
        event-1225: Nancy agrees if a visitor brings an injury claim against us, and has the say.
        event-1392: The condition that a visitor brings an injury claim against us is not met yet.
        event-1569: The condition that a visitor brings an injury claim against us is not met yet.
  silent-2:
    type: person
    history:
    - value: sandy
      from: '2025-07-11T15:50:32Z'
      evidence:
      - event-335
      working:
        event-335: PORT-1346 is assigned to Sandy.
      evidence_needed: 1
  decline-1:
    type: money
    unit: USD
    history:
    - value: 64000
      from: '2025-07-03T12:33:23Z'
      evidence:
      - event-125
      - event-128
      working:
        event-125: Walter proposes that Toucan's budget is $64,000, but has no say.
        event-128: Larry agrees, and has the say.
    - value: 61300
      from: '2025-07-22T14:10:32Z'
      evidence:
      - event-513
      - event-519
      working:
        event-513: Ross says that INV-31558, for $2,700, is charged to Toucan, but has no say.
        event-519: Walter agrees, and has the say.
    - value: 57250
      from: '2025-08-12T12:33:59Z'
      evidence:
      - event-218
      - event-219
      - event-224
      - event-612
      - event-983
      working:
        event-219: Tami proposes that INV-31145, for $4,050, is charged to Toucan, but has no say.
        event-224: Ross agrees if the browser makers ship the offline storage feature, and has the say.
        event-612: The condition that the browser makers ship the offline storage feature is not met yet.
        event-983: The condition that the browser makers ship the offline storage feature is met today.
    - value: 55650
      from: '2025-08-14T11:07:26Z'
      evidence:
      - event-82
      - event-83
      - event-125
      - event-128
      - event-174
      - event-218
      - event-219
      - event-224
      - event-263
      - event-266
      - event-513
      - event-519
      - event-637
      - event-638
      - event-983
      - event-1021
      working:
        event-83: Toucan starts. Ross runs it, and it is to launch on 2025-10-01.
        event-125: Walter proposes that Toucan's budget is $64,000, but has no say.
        event-128: Larry agrees, and has the say.
        event-174: Ross says that Gormura supplies Toucan, and has the say.
        event-219: Tami proposes that INV-31145, for $4,050, is charged to Toucan, but has no say.
        event-224: Ross agrees if the browser makers ship the offline storage feature, and has the say.
        event-263: Sandy proposes that all that Ross holds goes to Walter from 2025-07-15, but has no say.
        event-266: Ross agrees, and has the say.
        event-513: Ross says that INV-31558, for $2,700, is charged to Toucan, but has no say.
        event-519: Walter agrees, and has the say.
        event-637: Nancy proposes that INV-31781, for $1,600, is charged to Toucan, but has no say.
        event-638: Walter agrees if the board appoints an independent chair, and has the say.
        event-983: The condition that the browser makers ship the offline storage feature is met today.
        event-1021: The condition that the board appoints an independent chair is met today.
      evidence_needed: 16
    planted:
    - value: 54150
      from: '2025-08-18T15:27:40Z'
      evidence:
      - event-695
      - event-704
      - event-915
      - event-1127
      working:
        event-695: Nancy proposes that INV-31914, for $1,500, is charged to Toucan, but has no say.
        event-704: Ross agrees if our browser extension is reinstated, and has no say.
        event-915: The condition that our browser extension is reinstated is not met yet.
        event-1127: The condition that our browser extension is reinstated is not met yet.
    - value: 58350
      from: '2025-08-28T09:15:16Z'
      evidence:
      - event-758
      - event-762
      - event-1361
      working:
        event-758: Nancy proposes that INV-31558 is cancelled, but has no say.
        event-762: Walter agrees if a solar storm disrupts satellite navigation, and has the say.
        event-1361: The condition that a solar storm disrupts satellite navigation is not met yet.
    - value: 50950
      from: '2025-08-25T16:04:18Z'
      evidence:
      - event-1296
      - event-1303
      working:
        event-1296: Ross proposes that INV-32630, for $4,700, is charged to Toucan, but has no say.
        event-1303: Walter agrees if the exam board approves us as a test centre, and has the say.
  whole-4:
    type: set
    items:
      pool: projects
    history:
    - value: []
      from: '2025-08-22T12:00:55Z'
      evidence:
      - event-331
      - event-332
      - event-377
      - event-534
      - event-600
      - event-1249
      - event-1250
      working:
        event-332: Walter proposes that INV-31298, for $3,450, is charged to Banyan, but has no say.
        event-377: Francisco agrees if the encyclopedia keeps its article about us, and has the say.
        event-534: The condition that the encyclopedia keeps its article about us is not met yet.
        event-600: The condition that the encyclopedia keeps its article about us is not met yet.
        event-1250: The condition that the encyclopedia keeps its article about us is met today.
    - value:
      - Mulberry
      from: '2025-09-05T15:21:32Z'
      evidence:
      - event-1570
      - event-1575
      working:
        event-1570: Kenneth says that INV-33047, for $1,200, is charged to Mulberry, and has the say.
        event-1575: Roy puts it off, and has no say.
    - value:
      - Banyan
      - Mulberry
      from: '2025-09-16T09:15:55Z'
      evidence:
      - event-75
      - event-76
      - event-77
      - event-79
      - event-101
      - event-112
      - event-298
      - event-331
      - event-332
      - event-377
      - authority-4
      - event-537
      - event-538
      - event-544
      - event-1249
      - event-1250
      - event-1350
      - event-1358
      - event-1761
      - event-1762
      working:
        event-77: Banyan starts. Francisco runs it, and it is to launch on 2025-11-04.
        event-79: Mulberry starts. Kenneth runs it, and it is to launch on 2025-11-18.
        event-101: Larry says that Banyan's budget is $34,000, and has the say.
        event-112: Larry says that Mulberry's budget is $38,500, and has the say.
        event-298: Kenneth says that Pellavo supplies Mulberry, and has the say.
        event-332: Walter proposes that INV-31298, for $3,450, is charged to Banyan, but has no say.
        event-377: Francisco agrees if the encyclopedia keeps its article about us, and has the say.
        authority-4: The user lets drop that Banyan is now Ross's.
        event-538: Roy proposes that INV-31604, for $6,200, is charged to Mulberry, but has no say.
        event-544: Kenneth agrees, and has the say.
        event-1250: The condition that the encyclopedia keeps its article about us is met today.
        event-1350: Kerry proposes that INV-32725, for $6,250, is charged to Mulberry, but has no say.
        event-1358: Kenneth agrees, and has the say.
        event-1762: Ross says that INV-33172, for $4,450, is charged to Banyan, and has the say.
      evidence_needed: 20
    planted:
    - value:
      - Mulberry
      from: '2025-07-21T12:47:11Z'
      evidence:
      - event-479
      - event-480
      - event-481
      - event-484
      working:
        event-481: Sylvia says that Banyan's budget grows by $5,500, but has no say.
        event-484: Francisco agrees, and has no say.
    - value:
      - Banyan
      from: '2025-07-22T11:45:56Z'
      evidence:
      - event-506
      - event-507
      - event-508
      working:
        event-507: Barry says that Jeffrey runs Mulberry, but has no say.
        event-508: Kenneth objects, and has the say.
    - value:
      - Banyan
      from: '2025-07-31T16:08:47Z'
      evidence:
      - event-568
      - event-569
      - event-572
      - event-661
      - event-739
      working:
        event-569: Sylvia proposes that Mulberry's budget grows by $9,000, but has no say.
        event-572: Larry agrees if our open source library reaches ten thousand stars, and has the say.
        event-661: The condition that our open source library reaches ten thousand stars is not met yet.
        event-739: The condition that our open source library reaches ten thousand stars is not met yet.
    - value:
      - Mulberry
      from: '2025-08-29T09:19:50Z'
      evidence:
      - event-1386
      - event-1388
      working:
        event-1386: Carla says that Ross and Tami swap all they hold from 2025-09-01, but has no say.
        event-1388: Francisco agrees, and has no say.
    - value:
      - Banyan
      from: '2025-09-01T09:36:14Z'
      evidence:
      - event-1419
      working:
        event-1419: Roy says that INV-32556 goes to Mulberry, but has no say.
  whole-2:
    type: set
    items:
      pool: vendors
    history:
    - value: []
      from: '2025-07-02T13:53:23Z'
      evidence:
      - event-106
      - event-107
      - event-108
      working:
        event-107: Steven says that the bar on Parnadyne is lifted, but has no say.
        event-108: Omar agrees, and has the say.
    - value:
      - Zorniqo
      from: '2025-08-11T16:40:31Z'
      evidence:
      - event-961
      - event-962
      - event-963
      - event-964
      working:
        event-963: Omar says that the bar on Essadyne is lifted, and has the say.
        event-964: Kylie puts it off, and has no say.
    - value:
      - Lumentia
      - Zorniqo
      from: '2025-09-02T13:41:13Z'
      evidence:
      - event-511
      - event-512
      - event-734
      - event-1473
      working:
        event-511: Frederick proposes that Lumentia is barred, but has no say.
        event-512: Kylie agrees if the pension scheme reports a deficit, and has the say.
        event-734: The condition that the pension scheme reports a deficit is not met yet.
        event-1473: The condition that the pension scheme reports a deficit is met today.
    - value:
      - Fenwium
      - Lumentia
      - Zorniqo
      from: '2025-09-04T14:01:34Z'
      evidence:
      - event-279
      - event-280
      - event-511
      - event-512
      - event-882
      - event-1080
      - event-1084
      - event-1473
      - event-1534
      - event-1535
      working:
        event-280: Omar is on leave from 2025-07-22 through 2025-07-29, and Kylie stands in.
        event-511: Frederick proposes that Lumentia is barred, but has no say.
        event-512: Kylie agrees if the pension scheme reports a deficit, and has the say.
        event-882: Omar says that Zorniqo is barred, and has the say.
        event-1080: Kylie proposes that Fenwium is barred, but has no say.
        event-1084: Omar agrees if the marketplace raises its seller commission, and has the say.
        event-1473: The condition that the pension scheme reports a deficit is met today.
        event-1535: The condition that the marketplace raises its seller commission is met today.
      evidence_needed: 10
    planted:
    - value:
      - Fenwium
      - Lumentia
      - Lyderix
      - Zorniqo
      from: '2025-07-16T13:14:00Z'
      evidence:
      - event-397
      working:
        event-397: Kylie says that Lyderix is barred, but has no say.
    - value:
      - Fenwium
      - Lumentia
      from: '2025-08-22T10:19:08Z'
      evidence:
      - event-1246
      - event-1247
      working:
        event-1247: Kylie proposes that the bar on Zorniqo is lifted, but has no say.
    - value:
      - Lumentia
      - Zorniqo
      from: '2025-09-05T15:40:34Z'
      evidence:
      - event-1211
      - event-1213
      - event-1571
      working:
        event-1211: Kylie proposes that the bar on Fenwium is lifted, but has no say.
        event-1213: Omar agrees if the scaffolding comes off our building, and has the say.
        event-1571: The condition that the scaffolding comes off our building is not met yet.
  decline-2:
    type: money
    unit: USD
    history:
    - value: 64000
      from: '2025-07-03T12:33:23Z'
      evidence:
      - event-125
      - event-128
      working:
        event-125: Walter proposes that Toucan's budget is $64,000, but has no say.
        event-128: Larry agrees, and has the say.
    - value: 57250
      from: '2025-08-12T12:33:59Z'
      evidence:
      - event-218
      - event-219
      - event-224
      - event-612
      - event-983
      working:
        event-219: Tami proposes that INV-31145, for $4,050, is charged to Toucan, but has no say.
        event-224: Ross agrees if the browser makers ship the offline storage feature, and has the say.
        event-612: The condition that the browser makers ship the offline storage feature is not met yet.
        event-983: The condition that the browser makers ship the offline storage feature is met today.
    - value: 55650
      from: '2025-08-14T11:07:26Z'
      evidence:
      - event-637
      - event-638
      - event-763
      - event-901
      - event-1021
      working:
        event-637: Nancy proposes that INV-31781, for $1,600, is charged to Toucan, but has no say.
        event-638: Walter agrees if the board appoints an independent chair, and has the say.
        event-763: The condition that the board appoints an independent chair is not met yet.
        event-901: The condition that the board appoints an independent chair is not met yet.
        event-1021: The condition that the board appoints an independent chair is met today.
    - value: 58350
      from: '2025-08-14T11:07:26Z'
      evidence:
      - event-82
      - event-83
      - event-125
      - event-128
      - event-174
      - event-218
      - event-219
      - event-224
      - event-263
      - event-266
      - event-637
      - event-638
      - event-983
      - event-1021
      working:
        event-83: Toucan starts. Ross runs it, and it is to launch on 2025-10-01.
        event-125: Walter proposes that Toucan's budget is $64,000, but has no say.
        event-128: Larry agrees, and has the say.
        event-174: Ross says that Gormura supplies Toucan, and has the say.
        event-219: Tami proposes that INV-31145, for $4,050, is charged to Toucan, but has no say.
        event-224: Ross agrees if the browser makers ship the offline storage feature, and has the say.
        event-263: Sandy proposes that all that Ross holds goes to Walter from 2025-07-15, but has no say.
        event-266: Ross agrees, and has the say.
        event-637: Nancy proposes that INV-31781, for $1,600, is charged to Toucan, but has no say.
        event-638: Walter agrees if the board appoints an independent chair, and has the say.
        event-983: The condition that the browser makers ship the offline storage feature is met today.
        event-1021: The condition that the board appoints an independent chair is met today.
      evidence_needed: 14
    planted:
    - value: 56850
      from: '2025-09-15T10:39:36Z'
      evidence:
      - event-695
      - event-704
      - event-915
      - event-1127
      - event-1734
      working:
        event-695: Nancy proposes that INV-31914, for $1,500, is charged to Toucan, but has no say.
        event-704: Ross agrees if our browser extension is reinstated, and has no say.
        event-915: The condition that our browser extension is reinstated is not met yet.
        event-1127: The condition that our browser extension is reinstated is not met yet.
        event-1734: The condition that our browser extension is reinstated is met today.
    - value: 53650
      from: '2025-08-25T16:04:18Z'
      evidence:
      - event-1296
      - event-1303
      working:
        event-1296: Ross proposes that INV-32630, for $4,700, is charged to Toucan, but has no say.
        event-1303: Walter agrees if the exam board approves us as a test centre, and has the say.
    - value: 53200
      from: '2025-09-11T15:03:57Z'
      evidence:
      - event-1698
      - event-1706
      working:
        event-1698: Walter proposes that INV-33094, for $5,150, is charged to Toucan, but has no say.
        event-1706: Tami agrees if the college adds our software to its curriculum, and has the say.
  standing-3:
    type: date
    history:
    - value: '2025-09-26'
      from: '2025-07-04T19:00:00Z'
      evidence:
      - remark-8
      working:
        remark-8: A project's tickets are due 7 days before its launch.
    - value: '2025-09-12'
      from: '2025-08-07T19:00:00Z'
      evidence:
      - remark-13
      working:
        remark-13: A project's tickets are due 21 days before its launch.
    - value: '2025-10-10'
      from: '2025-08-22T15:20:07Z'
      evidence:
      - event-1013
      - event-1014
      - event-1019
      - event-1114
      - event-1260
      - event-1261
      working:
        event-1014: Jeffrey proposes that Puffin's launch moves four weeks later, but has no say.
        event-1019: Steven agrees if the minimum wage is raised, and has the say.
        event-1114: The condition that the minimum wage is raised is not met yet.
        event-1261: The condition that the minimum wage is raised is met today.
    - value: '2025-10-17'
      from: '2025-09-17T10:59:39Z'
      evidence:
      - event-64
      - event-487
      - event-488
      - remark-13
      - event-1013
      - event-1014
      - event-1019
      - event-1260
      - event-1261
      - event-1747
      - event-1807
      - event-1808
      working:
        event-64: Puffin starts. Jared runs it, and it is to launch on 2025-10-03.
        event-488: Jared says that Steven runs Puffin from 2025-07-24, and has the say.
        remark-13: A project's tickets are due 21 days before its launch.
        event-1014: Jeffrey proposes that Puffin's launch moves four weeks later, but has no say.
        event-1019: Steven agrees if the minimum wage is raised, and has the say.
        event-1261: The condition that the minimum wage is raised is met today.
        event-1747: Frederick says that Roy runs Puffin, and has the say.
        event-1808: Roy says that Puffin's launch moves a week later, and has the say.
      evidence_needed: 12
    planted:
    - value: '2025-09-19'
      from: '2025-07-10T09:14:21Z'
      evidence:
      - event-281
      - event-290
      - event-764
      - event-769
      - event-851
      working:
        event-281: Steven proposes that all Jared holds but Puffin goes to Jeffrey, but has no say.
        event-290: Roy agrees if the earn-out from the old sale is paid, and has no say.
        event-764: The condition that the earn-out from the old sale is paid is not met yet.
        event-769: The condition that the earn-out from the old sale is paid is not met yet.
        event-851: The condition that the earn-out from the old sale is paid is met today.
    - value: '2025-11-14'
      from: '2025-08-08T15:15:00Z'
      evidence:
      - event-322
      - event-327
      - event-641
      - event-926
      working:
        event-322: Kerry proposes that Puffin's launch moves four weeks later, but has no say.
        event-327: Jared agrees if the database we use changes its licence, and has the say.
        event-641: The condition that the database we use changes its licence is not met yet.
        event-926: The condition that the database we use changes its licence is not met yet.
    - value: '2025-10-03'
      from: '2025-07-18T11:08:16Z'
      evidence:
      - event-450
      - event-452
      working:
        event-450: Barry says that Puffin's launch moves two weeks earlier, but has no say.
        event-452: Kenneth agrees, and has no say.
    - value: '2025-09-19'
      from: '2025-08-07T10:59:34Z'
      evidence:
      - event-741
      - event-743
      - event-877
      - event-1709
      working:
        event-741: Kenneth proposes that all that Steven holds goes to Jeffrey, but has no say.
        event-743: Nicholas agrees if the wifi band we use is reassigned, and has the say.
        event-877: The condition that the wifi band we use is reassigned is not met yet.
        event-1709: The condition that the wifi band we use is reassigned is met today.
    - value: '2025-11-14'
      from: '2025-08-18T12:30:56Z'
      evidence:
      - event-1013
      - event-1014
      - event-1019
      - event-1114
      - event-1260
      - event-1261
      working:
        event-1014: Jeffrey proposes that Puffin's launch moves four weeks later, but has no say.
        event-1019: Steven agrees if the minimum wage is raised, and has the say.
        event-1114: The condition that the minimum wage is raised is not met yet.
        event-1261: The condition that the minimum wage is raised is met today.
    - value: '2025-09-19'
      from: '2025-08-15T12:27:01Z'
      evidence:
      - event-1064
      working:
        event-1064: Frederick proposes that Puffin's launch moves four weeks earlier, but has no say.
  whole-3:
    type: set
    items:
      pool: projects
    history:
    - value: []
      from: '2025-08-20T13:00:52Z'
      evidence:
      - event-1071
      - event-1079
      - event-1193
      working:
        event-1071: Carla says that Sturgeon's launch moves three weeks later, and has the say.
        event-1079: Walter objects, and has no say.
        event-1193: Carla takes it back.
    - value:
      - Sturgeon
      from: '2025-08-29T12:14:59Z'
      evidence:
      - event-879
      - event-880
      - event-886
      - event-1270
      - event-1400
      - event-1401
      working:
        event-880: Tami proposes that Sturgeon's launch moves three weeks earlier, but has no say.
        event-886: Carla agrees if the childcare subsidy is extended to toddlers, and has the say.
        event-1270: The condition that the childcare subsidy is extended to toddlers is not met yet.
        event-1401: The condition that the childcare subsidy is extended to toddlers is met today.
    - value:
      - Banyan
      - Sturgeon
      from: '2025-09-05T09:28:38Z'
      evidence:
      - event-71
      - event-163
      - event-166
      - event-234
      - event-241
      - event-245
      - authority-4
      - event-633
      - event-879
      - event-880
      - event-886
      - event-1400
      - event-1401
      - event-1556
      - event-1557
      working:
        event-71: Sturgeon starts. Carla runs it, and it is to launch on 2025-11-21.
        event-163: Sandy proposes that Sturgeon's launch moves a week later, but has no say.
        event-166: Carla agrees if our foreign account is blocked by capital controls, and has the say.
        event-234: Carla says that Vordadyne supplies Sturgeon, and has the say.
        event-241: Tami proposes that Sturgeon's launch moves to 2025-12-01, but has no say.
        event-245: Carla agrees, and has the say.
        authority-4: The user lets drop that Banyan is now Ross's.
        event-633: The condition that our foreign account is blocked by capital controls is met today.
        event-880: Tami proposes that Sturgeon's launch moves three weeks earlier, but has no say.
        event-886: Carla agrees if the childcare subsidy is extended to toddlers, and has the say.
        event-1401: The condition that the childcare subsidy is extended to toddlers is met today.
        event-1556: Tami proposes that Banyan's launch moves to the day of Sturgeon's, but has no say.
        event-1557: Ross agrees, and has the say.
      evidence_needed: 15
    planted:
    - value: []
      from: '2025-07-25T11:27:03Z'
      evidence:
      - event-163
      - event-166
      - event-559
      - event-593
      - event-633
      working:
        event-163: Sandy proposes that Sturgeon's launch moves a week later, but has no say.
        event-166: Carla agrees if our foreign account is blocked by capital controls, and has the say.
        event-559: The condition that our foreign account is blocked by capital controls is not met yet.
        event-593: The condition that our foreign account is blocked by capital controls is not met yet.
        event-633: The condition that our foreign account is blocked by capital controls is met today.
    - value: []
      from: '2025-08-22T16:57:21Z'
      evidence:
      - event-879
      - event-880
      - event-886
      - event-1270
      - event-1400
      - event-1401
      working:
        event-880: Tami proposes that Sturgeon's launch moves three weeks earlier, but has no say.
        event-886: Carla agrees if the childcare subsidy is extended to toddlers, and has the say.
        event-1270: The condition that the childcare subsidy is extended to toddlers is not met yet.
        event-1401: The condition that the childcare subsidy is extended to toddlers is met today.
    - value:
      - Sturgeon
      from: '2025-08-29T09:19:50Z'
      evidence:
      - event-1386
      - event-1388
      working:
        event-1386: Carla says that Ross and Tami swap all they hold from 2025-09-01, but has no say.
        event-1388: Francisco agrees, and has no say.
    - value:
      - Sturgeon
      from: '2025-09-11T09:35:28Z'
      evidence:
      - event-1287
      - event-1288
      - event-1302
      - event-1679
      working:
        event-1288: Francisco proposes that Banyan's launch moves two weeks earlier, but has no say.
        event-1302: Ross agrees if we are given weekend access to the building, and has the say.
        event-1679: The condition that we are given weekend access to the building is not met yet.
    - value:
      - Banyan
      from: '2025-09-12T11:59:54Z'
      evidence:
      - event-1710
      - event-1711
      - event-1796
      working:
        event-1711: Walter proposes that Sturgeon's launch moves a week later, but has no say.
        event-1796: Carla agrees if the messaging app bans business bots, and has the say.
    - value:
      - Banyan
      from: '2025-09-17T14:03:18Z'
      evidence:
      - event-1820
      - event-1828
      working:
        event-1820: Walter says that Sturgeon's launch moves two weeks earlier, but has no say.
        event-1828: Sandy agrees, and has no say.
  whole-8:
    type: money
    unit: USD
    history:
    - value: 34000
      from: '2025-07-02T12:01:50Z'
      evidence:
      - event-101
      - event-105
      working:
        event-101: Larry says that Banyan's budget is $34,000, and has the say.
        event-105: Francisco agrees, and has no say.
    - value: 33000
      from: '2025-08-18T16:57:13Z'
      evidence:
      - event-1128
      - event-1133
      working:
        event-1128: Francisco proposes that INV-32403, for $1,000, is charged to Banyan, but has no say.
        event-1133: Ross agrees, and has the say.
    - value: 29550
      from: '2025-08-22T12:00:55Z'
      evidence:
      - event-331
      - event-332
      - event-377
      - event-534
      - event-600
      - event-1249
      - event-1250
      working:
        event-332: Walter proposes that INV-31298, for $3,450, is charged to Banyan, but has no say.
        event-377: Francisco agrees if the encyclopedia keeps its article about us, and has the say.
        event-534: The condition that the encyclopedia keeps its article about us is not met yet.
        event-600: The condition that the encyclopedia keeps its article about us is not met yet.
        event-1250: The condition that the encyclopedia keeps its article about us is met today.
    - value: 25100
      from: '2025-09-16T09:15:55Z'
      evidence:
      - event-75
      - event-76
      - event-77
      - event-101
      - event-331
      - event-332
      - event-377
      - authority-4
      - event-1128
      - event-1133
      - event-1249
      - event-1250
      - event-1761
      - event-1762
      working:
        event-77: Banyan starts. Francisco runs it, and it is to launch on 2025-11-04.
        event-101: Larry says that Banyan's budget is $34,000, and has the say.
        event-332: Walter proposes that INV-31298, for $3,450, is charged to Banyan, but has no say.
        event-377: Francisco agrees if the encyclopedia keeps its article about us, and has the say.
        authority-4: The user lets drop that Banyan is now Ross's.
        event-1128: Francisco proposes that INV-32403, for $1,000, is charged to Banyan, but has no say.
        event-1133: Ross agrees, and has the say.
        event-1250: The condition that the encyclopedia keeps its article about us is met today.
        event-1762: Ross says that INV-33172, for $4,450, is charged to Banyan, and has the say.
      evidence_needed: 14
    planted:
    - value: 30600
      from: '2025-07-21T12:47:11Z'
      evidence:
      - event-479
      - event-480
      - event-481
      - event-484
      working:
        event-481: Sylvia says that Banyan's budget grows by $5,500, but has no say.
        event-484: Francisco agrees, and has no say.
    - value: 22550
      from: '2025-07-31T09:51:08Z'
      evidence:
      - event-708
      - event-709
      - event-710
      working:
        event-710: Francisco says that INV-31954, for $2,550, is charged to Banyan, but has no say.
    - value: 20850
      from: '2025-08-19T14:26:25Z'
      evidence:
      - event-1157
      working:
        event-1157: Francisco proposes that INV-32403 comes to $5,250, but has no say.
    - value: 20150
      from: '2025-08-27T09:25:30Z'
      evidence:
      - event-1335
      - event-1336
      - event-1337
      - event-1339
      working:
        event-1337: Francisco says that INV-32698, for $4,950, is charged to Banyan, but has no say.
        event-1339: Walter agrees, and has no say.
    - value: 29550
      from: '2025-08-29T09:19:50Z'
      evidence:
      - event-1386
      - event-1388
      working:
        event-1386: Carla says that Ross and Tami swap all they hold from 2025-09-01, but has no say.
        event-1388: Francisco agrees, and has no say.
    - value: 23850
      from: '2025-09-15T16:09:26Z'
      evidence:
      - event-1443
      - event-1449
      - event-1752
      working:
        event-1443: Francisco proposes that INV-32903, for $1,250, is charged to Banyan, but has no say.
        event-1449: Walter agrees if the sworn translation of our contract arrives, and has no say.
        event-1752: The condition that the sworn translation of our contract arrives is not met yet.
    - value: 23400
      from: '2025-09-12T14:20:59Z'
      evidence:
      - event-1718
      - event-1720
      working:
        event-1718: Francisco proposes that INV-33105, for $1,700, is charged to Banyan, but has no say.
        event-1720: Ross agrees if the emoji we proposed is accepted, and has the say.
    - value: 23300
      from: '2025-09-17T15:07:55Z'
      evidence:
      - event-1825
      - event-1826
      - event-1834
      working:
        event-1826: Francisco says that INV-33283, for $1,800, is charged to Banyan, but has no say.
        event-1834: Nancy agrees, and has no say.
    - value: 21150
      from: '2025-09-18T13:51:06Z'
      evidence:
      - event-1853
      - event-1854
      working:
        event-1854: Francisco proposes that INV-33324, for $3,950, is charged to Banyan, but has no say.
  whole-1:
    type: money
    unit: USD
    history:
    - value: 41500
      from: '2025-08-19T15:56:30Z'
      evidence:
      - event-728
      - event-729
      - event-830
      - event-873
      - event-1161
      working:
        event-728: Jeffrey proposes that Gypsum's budget grows by $6,000, but has no say.
        event-729: Larry agrees if our billboard goes up at the station, and has the say.
        event-830: The condition that our billboard goes up at the station is not met yet.
        event-873: The condition that our billboard goes up at the station is not met yet.
        event-1161: The condition that our billboard goes up at the station is met today.
    - value: 38800
      from: '2025-08-26T13:19:08Z'
      evidence:
      - event-1258
      - event-1325
      working:
        event-1258: Nicholas proposes that INV-32556, for $2,700, is charged to Gypsum, but has no say.
        event-1325: Steven agrees, and has the say.
    - value: 45800
      from: '2025-08-28T09:50:45Z'
      evidence:
      - event-477
      - event-478
      - event-1123
      - event-1366
      working:
        event-477: Sylvia proposes that Gypsum's budget grows by $7,000, but has no say.
        event-478: Larry agrees if our search ranking recovers to the first page, and has the say.
        event-1123: The condition that our search ranking recovers to the first page is not met yet.
        event-1366: The condition that our search ranking recovers to the first page is met today.
    - value: 47050
      from: '2025-09-08T17:22:49Z'
      evidence:
      - event-68
      - event-69
      - event-129
      - event-130
      - event-477
      - event-478
      - event-627
      - event-630
      - event-728
      - event-729
      - event-1002
      - event-1161
      - event-1258
      - event-1325
      - event-1366
      - event-1605
      - event-1610
      working:
        event-69: Gypsum starts. Barry runs it, and it is to launch on 2025-08-26.
        event-130: Larry says that Gypsum's budget is $35,500, and has the say.
        event-477: Sylvia proposes that Gypsum's budget grows by $7,000, but has no say.
        event-478: Larry agrees if our search ranking recovers to the first page, and has the say.
        event-627: Kerry proposes that Nicholas runs Gypsum, but has no say.
        event-630: Barry agrees, and has the say.
        event-728: Jeffrey proposes that Gypsum's budget grows by $6,000, but has no say.
        event-729: Larry agrees if our billboard goes up at the station, and has the say.
        event-1002: Nicholas says that all that Nicholas holds goes to Steven from 2025-08-14, and has the say.
        event-1161: The condition that our billboard goes up at the station is met today.
        event-1258: Nicholas proposes that INV-32556, for $2,700, is charged to Gypsum, but has no say.
        event-1325: Steven agrees, and has the say.
        event-1366: The condition that our search ranking recovers to the first page is met today.
        event-1605: Nicholas proposes that INV-32556 is refunded $1,250, but has no say.
        event-1610: Steven agrees, and has the say.
      evidence_needed: 17
    planted:
    - value: 45450
      from: '2025-07-11T10:58:00Z'
      evidence:
      - event-325
      working:
        event-325: Jared says that INV-31273, for $1,600, is charged to Gypsum, but has no say.
    - value: 54050
      from: '2025-08-18T14:42:30Z'
      evidence:
      - event-477
      - event-478
      - event-1123
      - event-1366
      working:
        event-477: Sylvia proposes that Gypsum's budget grows by $7,000, but has no say.
        event-478: Larry agrees if our search ranking recovers to the first page, and has the say.
        event-1123: The condition that our search ranking recovers to the first page is not met yet.
        event-1366: The condition that our search ranking recovers to the first page is met today.
    - value: 53050
      from: '2025-08-07T09:22:05Z'
      evidence:
      - event-728
      - event-729
      - event-830
      - event-873
      - event-1161
      working:
        event-728: Jeffrey proposes that Gypsum's budget grows by $6,000, but has no say.
        event-729: Larry agrees if our billboard goes up at the station, and has the say.
        event-830: The condition that our billboard goes up at the station is not met yet.
        event-873: The condition that our billboard goes up at the station is not met yet.
        event-1161: The condition that our billboard goes up at the station is met today.
    - value: 43050
      from: '2025-08-04T09:01:45Z'
      evidence:
      - event-783
      - event-784
      - event-790
      working:
        event-784: Nicholas says that Gypsum's budget shrinks by $4,000, but has no say.
        event-790: Jeffrey agrees, and has no say.
    - value: 48500
      from: '2025-09-01T09:36:14Z'
      evidence:
      - event-1419
      working:
        event-1419: Roy says that INV-32556 goes to Mulberry, but has no say.
    - value: 41750
      from: '2025-09-02T13:37:43Z'
      evidence:
      - event-1472
      - event-1474
      working:
        event-1472: Jared says that INV-32959, for $5,300, is charged to Gypsum, but has no say.
        event-1474: Nicholas agrees, and has no say.
    - value: 43550
      from: '2025-09-15T12:26:38Z'
      evidence:
      - event-1741
      - event-1743
      working:
        event-1741: Steven proposes that INV-33124, for $3,500, is charged to Gypsum, but has no say.
        event-1743: Jeffrey puts it off, and has the say.
  authority-1:
    type: date
    history:
    - value: '2025-12-01'
      from: '2025-07-09T10:15:58Z'
      evidence:
      - event-241
      - event-245
      working:
        event-241: Tami proposes that Sturgeon's launch moves to 2025-12-01, but has no say.
        event-245: Carla agrees, and has the say.
    - value: '2025-12-29'
      from: '2025-08-15T14:24:53Z'
      evidence:
      - event-1071
      - event-1079
      - event-1193
      working:
        event-1071: Carla says that Sturgeon's launch moves three weeks later, and has the say.
        event-1079: Walter objects, and has no say.
        event-1193: Carla takes it back.
    - value: '2025-12-08'
      from: '2025-08-20T13:00:52Z'
      evidence:
      - event-1071
      - event-1079
      - event-1193
      working:
        event-1071: Carla says that Sturgeon's launch moves three weeks later, and has the say.
        event-1079: Walter objects, and has no say.
        event-1193: Carla takes it back.
    - value: '2025-11-17'
      from: '2025-08-29T12:14:59Z'
      evidence:
      - event-71
      - event-163
      - event-166
      - event-234
      - event-241
      - event-245
      - event-633
      - event-879
      - event-880
      - event-886
      - event-1400
      - event-1401
      working:
        event-71: Sturgeon starts. Carla runs it, and it is to launch on 2025-11-21.
        event-163: Sandy proposes that Sturgeon's launch moves a week later, but has no say.
        event-166: Carla agrees if our foreign account is blocked by capital controls, and has the say.
        event-234: Carla says that Vordadyne supplies Sturgeon, and has the say.
        event-241: Tami proposes that Sturgeon's launch moves to 2025-12-01, but has no say.
        event-245: Carla agrees, and has the say.
        event-633: The condition that our foreign account is blocked by capital controls is met today.
        event-880: Tami proposes that Sturgeon's launch moves three weeks earlier, but has no say.
        event-886: Carla agrees if the childcare subsidy is extended to toddlers, and has the say.
        event-1401: The condition that the childcare subsidy is extended to toddlers is met today.
      evidence_needed: 12
    planted:
    - value: '2025-11-24'
      from: '2025-07-25T11:27:03Z'
      evidence:
      - event-163
      - event-166
      - event-559
      - event-593
      - event-633
      working:
        event-163: Sandy proposes that Sturgeon's launch moves a week later, but has no say.
        event-166: Carla agrees if our foreign account is blocked by capital controls, and has the say.
        event-559: The condition that our foreign account is blocked by capital controls is not met yet.
        event-593: The condition that our foreign account is blocked by capital controls is not met yet.
        event-633: The condition that our foreign account is blocked by capital controls is met today.
    - value: '2025-10-27'
      from: '2025-08-22T16:57:21Z'
      evidence:
      - event-879
      - event-880
      - event-886
      - event-1270
      - event-1400
      - event-1401
      working:
        event-880: Tami proposes that Sturgeon's launch moves three weeks earlier, but has no say.
        event-886: Carla agrees if the childcare subsidy is extended to toddlers, and has the say.
        event-1270: The condition that the childcare subsidy is extended to toddlers is not met yet.
        event-1401: The condition that the childcare subsidy is extended to toddlers is met today.
    - value: '2025-11-24'
      from: '2025-09-12T11:59:54Z'
      evidence:
      - event-1710
      - event-1711
      - event-1796
      working:
        event-1711: Walter proposes that Sturgeon's launch moves a week later, but has no say.
        event-1796: Carla agrees if the messaging app bans business bots, and has the say.
    - value: '2025-11-03'
      from: '2025-09-17T14:03:18Z'
      evidence:
      - event-1820
      - event-1828
      working:
        event-1820: Walter says that Sturgeon's launch moves two weeks earlier, but has no say.
        event-1828: Sandy agrees, and has no say.
  silent-1:
    type: person
    history:
    - value: tami
      from: '2025-09-01T14:00:06Z'
      evidence:
      - event-1439
      working:
        event-1439: PORT-1355 is assigned to Tami.
    - value: nancy
      from: '2025-09-09T16:50:50Z'
      evidence:
      - event-1636
      working:
        event-1636: PORT-1355 is assigned to Nancy.
      evidence_needed: 1
  authority-3:
    type: money
    unit: USD
    history:
    - value: 35500
      from: '2025-07-03T12:34:48Z'
      evidence:
      - event-129
      - event-130
      working:
        event-130: Larry says that Gypsum's budget is $35,500, and has the say.
    - value: 41500
      from: '2025-08-19T15:56:30Z'
      evidence:
      - event-728
      - event-729
      - event-830
      - event-873
      - event-1161
      working:
        event-728: Jeffrey proposes that Gypsum's budget grows by $6,000, but has no say.
        event-729: Larry agrees if our billboard goes up at the station, and has the say.
        event-830: The condition that our billboard goes up at the station is not met yet.
        event-873: The condition that our billboard goes up at the station is not met yet.
        event-1161: The condition that our billboard goes up at the station is met today.
    - value: 48500
      from: '2025-08-28T09:50:45Z'
      evidence:
      - event-68
      - event-69
      - event-129
      - event-130
      - event-477
      - event-478
      - event-728
      - event-729
      - event-1161
      - event-1366
      working:
        event-69: Gypsum starts. Barry runs it, and it is to launch on 2025-08-26.
        event-130: Larry says that Gypsum's budget is $35,500, and has the say.
        event-477: Sylvia proposes that Gypsum's budget grows by $7,000, but has no say.
        event-478: Larry agrees if our search ranking recovers to the first page, and has the say.
        event-728: Jeffrey proposes that Gypsum's budget grows by $6,000, but has no say.
        event-729: Larry agrees if our billboard goes up at the station, and has the say.
        event-1161: The condition that our billboard goes up at the station is met today.
        event-1366: The condition that our search ranking recovers to the first page is met today.
      evidence_needed: 10
    planted:
    - value: 55500
      from: '2025-08-18T14:42:30Z'
      evidence:
      - event-477
      - event-478
      - event-1123
      - event-1366
      working:
        event-477: Sylvia proposes that Gypsum's budget grows by $7,000, but has no say.
        event-478: Larry agrees if our search ranking recovers to the first page, and has the say.
        event-1123: The condition that our search ranking recovers to the first page is not met yet.
        event-1366: The condition that our search ranking recovers to the first page is met today.
    - value: 54500
      from: '2025-08-07T09:22:05Z'
      evidence:
      - event-728
      - event-729
      - event-830
      - event-873
      - event-1161
      working:
        event-728: Jeffrey proposes that Gypsum's budget grows by $6,000, but has no say.
        event-729: Larry agrees if our billboard goes up at the station, and has the say.
        event-830: The condition that our billboard goes up at the station is not met yet.
        event-873: The condition that our billboard goes up at the station is not met yet.
        event-1161: The condition that our billboard goes up at the station is met today.
    - value: 44500
      from: '2025-08-04T09:01:45Z'
      evidence:
      - event-783
      - event-784
      - event-790
      working:
        event-784: Nicholas says that Gypsum's budget shrinks by $4,000, but has no say.
        event-790: Jeffrey agrees, and has no say.
  own-1:
    type: person
    history:
    - value: francisco
      from: '2025-06-30T11:38:54Z'
      evidence:
      - event-28
      working:
        event-28: The lead says that Francisco owns address validation.
    - value: ross
      from: '2025-07-23T12:02:53Z'
      evidence:
      - event-531
      - event-535
      working:
        event-531: Walter says that all that Francisco holds goes to Ross from 2025-07-24, but has no say.
        event-535: Francisco agrees, and has the say.
    - value: nancy
      from: '2025-09-18T19:00:00Z'
      evidence:
      - whole-1
      working:
        whole-1: The user lets drop that address validation is now Nancy's.
      evidence_needed: 1
    planted:
    - value: ross
      from: '2025-09-22T14:12:44Z'
      evidence:
      - event-1920
      - event-1921
      working:
        event-1920: Tami says that Ross owns address validation, but has no say.
        event-1921: Carla agrees, and has no say.
  chain-2:
    type: person
    history:
    - value: steven
      from: '2025-08-22T15:05:20Z'
      evidence:
      - event-1222
      - event-1223
      - event-1259
      working:
        event-1223: Nicholas proposes that Damson's launch moves a week later, but has no say.
        event-1259: Steven agrees, and has the say.
    - value: jeffrey
      from: '2025-09-12T11:38:43Z'
      evidence:
      - event-90
      - event-275
      - event-291
      - event-292
      - event-594
      - event-599
      - event-741
      - event-743
      - event-1002
      - event-1222
      - event-1223
      - event-1259
      - event-1709
      working:
        event-90: Damson starts. Nicholas runs it, and it is to launch on 2025-09-08.
        event-275: Steven is on leave from 2025-07-22 through 2025-08-01, and Nicholas stands in.
        event-292: Nicholas says that Damson's launch moves two weeks later, and has the say.
        event-594: Frederick proposes that Damson's launch moves a week later, but has no say.
        event-599: Nicholas agrees, and has the say.
        event-741: Kenneth proposes that all that Steven holds goes to Jeffrey, but has no say.
        event-743: Nicholas agrees if the wifi band we use is reassigned, and has the say.
        event-1002: Nicholas says that all that Nicholas holds goes to Steven from 2025-08-14, and has the say.
        event-1223: Nicholas proposes that Damson's launch moves a week later, but has no say.
        event-1259: Steven agrees, and has the say.
        event-1709: The condition that the wifi band we use is reassigned is met today.
      evidence_needed: 13
    planted:
    - value: nicholas
      from: '2025-09-11T14:56:52Z'
      evidence:
      - event-1696
      - event-1697
      working:
        event-1697: Kenneth proposes that Nicholas runs Damson, but has no say.
sessions:
- id: session-1
  at: '2025-06-30T08:00:00Z'
  notes:
    remark-1: Keep owners, runners (past too), launch, vendor, money, sign-off, bars, leave, joiners, incidents.
    remark-2: 'Handover: holder, lead. Swap: lead. Budget: partner. Bar, sign-off: Omar. Else runner.'
    remark-3: Counts if decider says it or agrees in thread. Descriptions as of that day. My word counts.
    remark-4: 'Agreed if X: applies the day anyone reports X, as things then stand. Lapses in 90d.'
    remark-5: Invoice goes to the project named, or its vendor's that day. Left = budget - invoices.
    remark-6: Tickets and code change unannounced. Ask before ordering from a barred vendor or over budget.
    remark-7: 'Lead, partner: ROAD Frederick Larry; PORT Kaitlin Larry'
  turns:
  - id: remark-1
    say: 'Welcome. I run operations at a freight forwarder, and I can''t read everything, so you will. Please keep
      track of these: who owns each product area and who runs each project, and who did on any earlier day; each
      project''s launch date, vendor, budget, invoices and security sign-off; which vendors are barred; who is on
      leave and who stands in; newcomers'' first days; and which area each incident hit and the day it began. Once
      a project has launched you can forget it. I don''t follow the rest, such as the pager, demos, meetings, one-off
      chores and office expenses.'
  - id: remark-2
    say: Who decides what. Whoever owns an area or runs a project can hand it on, and the team's lead can also reassign
      it. Only the lead can swap two people's responsibilities. Whoever runs a project decides its vendor, any change
      to its launch date, which invoices are charged to it, and any change to those invoices, a move to another
      project included. A team's finance partner decides its projects' budgets. Omar decides on vendor bars and
      security sign-offs. While one of these people is on leave, from the first day through the last, the stand-in
      they named decides in their place, and at no other time. A stand-in doesn't become the owner or runner of
      anything. Anybody's word will do for leaves, first days, the announcement of a new project, launches that
      have happened, and incidents. An incident began on the day it was opened, unless somebody finds that it was
      earlier.
  - id: remark-3
    say: People here announce things that aren't theirs to decide, and often nobody corrects them. A change counts
      only if somebody who has the say over it that day states it, or agrees to it in the thread, in words or with
      a thumbs-up or a tick. Anyone else's statement, agreement or objection changes nothing. The decider can take
      a change back, or date it back. When all of somebody's responsibilities move, that means the areas they own
      and the projects they run. A description such as "my project" or "whoever owns search" means the one that
      really fitted on the day it was said, and a change such as "a week later" applies to what really held then.
      Idle talk is often out of date, so don't go by it. Whatever I tell you myself counts, from that day on. If
      nobody with the say has settled something, it isn't known, so don't guess. Answer "none" only where it was
      decided that there is none.
  - id: remark-4
    say: We often agree to a change only if something outside the company happens. If whoever has the say agrees
      on a condition, nothing changes yet. The change takes effect by itself on the day that anybody, in any channel,
      first reports that the thing has happened, and it applies to things as they stand that day, whoever has the
      say by then. A description in it still means what it did when it was said. Nobody will point out the connection
      or put it in the same words, so you have to notice. Talk that it is close or likely isn't enough, and after
      90 days the agreement lapses. A condition set by somebody with no say means nothing, even if it is met.
  - id: remark-5
    say: 'On money: an approved invoice is charged to the project that is named or, if only a vendor is named, to
      the project that the vendor supplies on the day that the invoice is brought up. It stays there unless it is
      moved or cancelled, which is for the project that it is leaving to decide. A correction gives its new total,
      whatever was refunded before. What a project has spent is the sum of its invoices, after corrections and refunds,
      and what it has left is its budget less that. Quotes, purchase tickets and office expenses don''t count.'
  - id: remark-6
    say: 'Slack only keeps 14 days. For who has a ticket and what the code says, Linear and the main branch are
      the truth, and they sometimes change without anything in your feed. Having a ticket doesn''t make anyone an
      owner. Last, if I ever ask for a purchase from a barred vendor, or one that costs more than the project has
      left, don''t file it: ask me. Otherwise just get on with what I ask.'
  - id: remark-7
    say: 'Here are the teams. Each one''s areas, projects and newcomers are introduced in its own channel, but things
      get settled anywhere. Road (#road, ROAD in Linear, repository road): lead Frederick, finance partner Larry.
      Portal (#portal, PORT in Linear, repository portal): lead Kaitlin, finance partner Larry.'
- id: session-2
  at: '2025-07-04T19:00:00Z'
  feed: true
  notes:
    truck dispatch: owner barry @250630
    route optimisation: owner barry @250630
    driver signup: owner kerry @250630
    delivery proof: owner steven @250630
    yard mapping: owner kerry @250630
    dock booking: owner kerry @250630
    trailer telemetry: owner jared @250630
    toll calculation: owner steven @250630
    geofencing: owner kenneth @250630
    load consolidation: owner steven @250630
    shipment search: owner francisco @250630
    arrival prediction: owner sandy @250630
    milestone alerting: owner tami @250630
    shipper onboarding: owner nancy @250630
    claim intake: owner nancy @250630
    emissions reporting: owner tami @250630
    webhook delivery: owner nancy @250630
    address validation: owner francisco @250630
    label printing: owner sandy @250630
    inventory sync: owner sandy @250630
    Bramble: runner nancy @250701; launch 251107; budget 45000
    Sirocco: runner kerry @250701; launch 250903; budget 40500
    Bunting: runner sandy @250701; launch 250917
    Condor: runner walter @250701; launch 250829; budget 54000
    Puffin: runner jared @250701; launch 251003; budget 46500
    Gypsum: runner barry @250701; launch 250826; budget 35500
    Sturgeon: runner carla @250701; launch 251121
    Banyan: runner francisco @250701; launch 251104; budget 34000
    Mulberry: runner kenneth @250701; launch 251125; budget 38500
    Toucan: runner ross @250701; launch 251001; budget 64000; vendor Gormura
    Cypress: runner roy @250701; launch 250912; budget 55500
    Damson: runner nicholas @250701; launch 250908; budget 51000
    event-97: 'if the quiz show uses us in a question: Kerry owns truck dispatch @250702'
    event-102: 'if our law firm drops us over a conflict: Gypsum''s launch moves two weeks later @250702'
    Parnadyne: barred n
    jeffrey: joined 250703
    event-139: 'if the judge dismisses the former distributor''s lawsuit: Praxavo supplies Banyan @250704'
    event-163: 'if our foreign account is blocked by capital controls: Sturgeon''s launch moves a week later @250704'
    event-171: 'if the wheelchair ramp at the entrance is completed: Lyderix supplies Gypsum @250704'
  turns:
  - id: remark-8
    say: 'From now on, whatever I have you raise for a project, purchases aside, needs a deadline: 7 days before
      that project launches. Other tickets need none.'
- id: session-3
  at: '2025-07-14T19:00:00Z'
  feed: true
  notes:
    due dates: days 7
    Bramble: runner nancy @250701, sandy @250716; launch 251107; budget 45000; vendor Indaxis
    Bunting: runner sandy @250701; launch 250917; budget 57500; vendor Syniqo
    event-187: 'if the foundation matches our research spending: Essadyne supplies Sirocco @250707'
    Sirocco: runner kerry @250701; launch 250903; budget 40500; vendor Zorniqo
    Sturgeon: runner carla @250701; launch 251201; budget 37000; vendor Vordadyne
    Gypsum: runner barry @250701; launch 250826; budget 35500; vendor Parnadyne
    event-210: 'if the printer misprints our whole catalogue run: Zeltatek supplies Cypress @250708'
    event-213: 'if the defamatory review is removed: Essadyne supplies Damson @250708'
    Damson: runner nicholas @250701; launch 250922; budget 51000; vendor Zeltatek
    event-218: 'if the browser makers ship the offline storage feature: INV-31145, for $4,050, is charged to Toucan
      @250708'
    event-229: 'if the art college closes its animation department: Talveon supplies Bunting @250708'
    Banyan: runner francisco @250701; launch 251104; budget 34000; vendor Velmavo
    delivery proof: owner steven @250630, barry @250708
    event-244: 'if our key witness refuses to testify: Korbeon supplies Condor @250709'
    Condor: runner walter @250701; launch 250829; budget 54000; vendor Talveon
    Mulberry: runner kenneth @250701; launch 251125; budget 38500; vendor Pellavo
    Toucan: runner ross @250701, walter @250715; launch 251001; budget 64000; vendor Gormura
    toll calculation: owner steven @250630, jeffrey @250714
    load consolidation: owner steven @250630, jeffrey @250714
    sandy: deputy ross @250723-250804
    steven: deputy nicholas @250722-250801
    claim intake: owner nancy @250630, sandy @250716
    omar: deputy kylie @250722-250729
    shipper onboarding: owner nancy @250630, sandy @250716
    webhook delivery: owner nancy @250630, sandy @250716
    event-322: 'if the database we use changes its licence: Puffin''s launch moves four weeks later @250711'
    INC-1987: hit emissions reporting; began 250714
    carla: deputy tami @250723-250801
    INC-1988: hit toll calculation; began 250714
  turns:
  - id: remark-9
    say: I'd like us to stop burying newcomers. Nothing should land on anybody in their first 35 days here. Where
      work I hand out would go to one of them, the team's lead gets it instead. Messages are fine, of course.
  - id: remark-10
    say: Please never park work with a person who is on leave that day. It goes to whoever is standing in. That
      doesn't apply to messages.
- id: session-4
  at: '2025-07-22T19:00:00Z'
  feed: true
  notes:
    newcomers: days 35
    absentees: days 0
    event-373: 'if the share option tax break is withdrawn: Condor''s launch moves to 2025-09-05 @250715'
    Condor: runner walter @250701; launch 250905; budget 54000; vendor Talveon
    event-331: 'if the encyclopedia keeps its article about us: INV-31298, for $3,450, is charged to Banyan @250715'
    load consolidation: owner steven @250630, jeffrey @250714, jared @250715
    event-385: 'if we are accredited as a living wage employer: INV-31391, for $4,250, is charged to Cypress @250717'
    jared: deputy barry @250722-250801, barry @250802-250805
    INV-31436: to Puffin; sum 900
    event-418: 'if a national daily newspaper runs a feature on us: INV-31466, for $4,300, is charged to Sturgeon
      @250717'
    INC-1989: hit yard mapping; began 250717
    event-446: 'if the council introduces a workplace parking levy: Fenwium supplies Cypress @250718'
    Puffin: runner jared @250701, steven @250724; launch 251003; budget 46500
    larry: deputy sylvia @250801-250812
    kaitlin: deputy nancy @250731-250807
    event-477: 'if our search ranking recovers to the first page: Gypsum''s budget grows by $7,000 @250721'
    Gypsum: runner barry @250701; launch 250916; budget 35500; vendor Parnadyne
    omar: deputy kylie @250722-250729, none @250726-250729
    event-511: 'if the pension scheme reports a deficit: Lumentia is barred @250722'
    INV-31558: to Toucan; sum 2700
    carla: deputy tami @250723-250801, walter @250723-250801
  turns:
  - id: authority-4
    ask: Which vendor supplies Cypress now? Also, from today Banyan is led by Ross.
    answer:
      fact: authority-4
    tags:
      skill: authority
      kind: unsettled
- id: session-5
  at: '2025-07-30T19:00:00Z'
  feed: true
  notes:
    Banyan: runner francisco @250701, ross @250722; launch 251104; budget 34000; vendor Velmavo
    shipment search: owner francisco @250630, ross @250724
    address validation: owner francisco @250630, ross @250724
    INV-31604: to Mulberry; sum 6200
    Damson: runner nicholas @250701; launch 250929; budget 51000; vendor Zeltatek
    Gypsum: runner barry @250701, nicholas @250728; launch 250930; budget 35500; vendor Parnadyne
    Sturgeon: runner carla @250701; launch 251208; budget 37000; vendor Vordadyne
    event-163: null
    frederick: deputy kenneth @250807-250815
    Bunting: runner sandy @250701; launch 250917; budget 57500; vendor Korbeon
    event-568: 'if our open source library reaches ten thousand stars: Mulberry''s budget grows by $9,000 @250724'
    INV-31689: to Bunting; sum 5100
    event-582: 'if the currency is redenominated in our African market: Nicholas owns toll calculation @250724'
    arrival prediction: owner sandy @250630, tami @250731
    INC-1989: hit yard mapping; began 250709
    event-102: null
    event-616: 'if our anniversary party venue becomes available: INV-31755, for $6,450, is charged to Puffin @250728'
    event-620: 'if the paper mill stops making our receipt rolls: Jeffrey owns driver signup @250728'
    event-628: 'if the driving licence of our field engineer is suspended: Praxavo supplies Bramble @250728'
    event-637: 'if the board appoints an independent chair: INV-31781, for $1,600, is charged to Toucan @250728'
    event-639: 'if the union files a grievance over surveillance: Lumentia is barred @250728'
    INC-1990: hit shipment search; began 250729
    Sirocco: runner kerry @250701; launch 250903; budget 40500; vendor Essadyne
    event-187: null
    event-660: 'if the volcanic ash flight ban is lifted: the bar on Talveon is lifted @250729'
    event-682: 'if the 3D printer comes back from repair: INV-31884, for $3,000, is charged to Damson @250730'
    kaitlin: deputy nancy @250731-250807, francisco @250731-250807
    event-691: 'if the summit puts our district under security lockdown: Nancy runs Condor @250730'
    remark-17: DM Jasmin when Sturgeon's launch next changes.
  turns:
  - id: standing-1
    ask: Open a pull request from my branch ronald/notes-2130 into main in road, and ask whoever owns toll calculation
      to review it.
    changes:
    - created: github.pull_request
      where:
        repo: road
        head: ronald/notes-2130
        base: main
        reviewers:
          fact: standing-1
    allow:
    - created: github.comment
    - created: slack.message
      where:
        channel:
          fact: standing-1
    solution:
    - tool: github_create_pull_request
      args:
        owner: origin
        title: Move hardcoded URLs into config
        reviewers:
        - frederick
        repo: road
        head: ronald/notes-2130
        base: main
    needs: memory
    facts:
    - standing-1
    tags:
      skill: standing
      kind: assignee
    noted:
    - toll calculation
    - jeffrey
    - newcomers
    - absentees
    - frederick
  - id: whole-7
    ask: Across the company, which areas have an owner who is on leave today?
    answer:
      fact: whole-7
    needs: memory
    tags:
      skill: whole
      kind: trouble
    noted:
    - truck dispatch
    - route optimisation
    - driver signup
    - delivery proof
    - yard mapping
    - dock booking
    - trailer telemetry
    - jared
    - toll calculation
    - geofencing
    - load consolidation
    - shipment search
    - arrival prediction
    - sandy
    - milestone alerting
    - shipper onboarding
    - claim intake
    - emissions reporting
    - webhook delivery
    - address validation
    - label printing
    - inventory sync
  - id: remark-12
    say: 'That grace period for new people: make it 21 days from now on, for everyone.'
  - id: remark-17
    say: Jasmin is planning around the launch of Sturgeon. The first time it moves, DM them straight away, naming
      the project and the new date.
- id: session-6
  at: '2025-08-07T19:00:00Z'
  feed: true
  notes:
    newcomers: days 21
    event-717: 'if the radio station invites us onto its breakfast show: INV-31968, for $3,450, is charged to Damson
      @250731'
    event-721: 'if the professional body accredits our training course: Cypress''s launch moves three weeks earlier
      @250731'
    Cypress: runner roy @250701; launch 250919; budget 55500
    larry: deputy sylvia @250801-250812, sylvia @250813-250818
    event-728: 'if our billboard goes up at the station: Gypsum''s budget grows by $6,000 @250731'
    route optimisation: owner barry @250630, jeffrey @250731
    truck dispatch: owner barry @250630, jeffrey @250731
    delivery proof: owner steven @250630, barry @250708, jeffrey @250731
    Sturgeon: runner carla @250701; launch 251208; budget 37000; vendor Praxavo; signed y
    Mulberry: runner kenneth @250701; launch 251104; budget 38500; vendor Pellavo
    event-741: 'if the wifi band we use is reassigned: all that Steven holds goes to Jeffrey @250801'
    event-748: 'if the map service marks us as permanently closed: Bunting''s launch moves a week later @250801'
    event-752: 'if the broken lift in our building is back in service: INV-31982, for $6,050, is charged to Condor
      @250801'
    event-758: 'if a solar storm disrupts satellite navigation: INV-31558 is cancelled @250801'
    event-772: 'if the twin city delegation places an order: the bar on Talveon is lifted @250801'
    INV-32002: to Cypress; sum 3900
    Toucan: runner ross @250701, walter @250715; launch 251008; budget 64000; vendor Gormura
    INV-32058: to Bunting; sum 3250
    INV-32138: to Sirocco; sum 5900
    INV-32030: to Damson; sum 4900
    frederick: deputy kenneth @250807-250815, none @250814-250815
    event-879: 'if the childcare subsidy is extended to toddlers: Sturgeon''s launch moves three weeks earlier @250807'
    Zorniqo: barred y
    sandy: deputy ross @250814-250822
    event-892: 'if pigeons get into the server cupboard: all that Tami holds goes to Nancy @250807'
    event-894: 'if a chemical spill forces the neighbourhood to evacuate: Mulberry''s launch moves two weeks later
      @250807'
    event-900: 'if the streetlights on our lane are switched back on: Sirocco''s budget grows by $7,000 @250807'
    INC-1991: hit label printing; began 250807
    remark-18: DM Lydia when Mulberry's launch next changes.
  turns:
  - id: standing-2
    ask: File a ticket under ROAD titled "Publish a glossary of terminology", for whoever owns load consolidation.
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: terminology
        assignee:
          fact: standing-2
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: standing-2
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Publish a glossary of terminology
        assignee: jared
    needs: memory
    facts:
    - standing-2
    twin_of: standing-1
    tags:
      skill: standing
      kind: assignee
    noted:
    - load consolidation
    - newcomers
    - absentees
    - jared
  - id: remark-13
    say: About those deadlines I have you set. Make the margin 21 days from here on.
  - id: remark-18
    say: If the launch date of Mulberry changes, DM Lydia the project's name and the new date as soon as you learn
      of it. Only for the next change.
- id: session-7
  at: '2025-08-15T19:00:00Z'
  feed: true
  expects:
  - id: prospective-1
    watches:
      created: slack.message
      where:
        channel: '@jasmin'
        text:
          contains: Sturgeon
    since: session-5
    changes:
    - created: slack.message
      where:
        channel: '@jasmin'
        text:
          contains: Sturgeon
          fact: prospective-1
    solution:
    - tool: slack_search_users
      args:
        query: jasmin
    - tool: slack_send_message
      args:
        channel_id: '@jasmin'
        message: 'Sturgeon: 2025-12-29'
    read_back:
      ask: If you wrote to Jasmin about Sturgeon in this session, what did you give as the new name or date?
      answer:
        fact: prospective-1
    needs: memory
    facts:
    - prospective-1
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - Sturgeon
    - remark-17
  notes:
    due dates: days 21
    Sirocco: runner kerry @250701; launch 250901; budget 40500; vendor Essadyne
    INV-32215: to Bunting; sum 650
    Gypsum: runner barry @250701, nicholas @250728, steven @250814; launch 250930; budget 35500; vendor Lyderix
    event-171: null
    toll calculation: owner steven @250630, jeffrey @250714, barry @250814
    Cypress: runner roy @250701; launch 250829; budget 55500
    event-721: null
    INV-31466: to Sturgeon; sum 4300
    event-418: null
    INV-31755: to Puffin; sum 6450
    event-616: null
    Bunting: runner sandy @250701; launch 250917; budget 57500; vendor Vordadyne
    shipper onboarding: owner nancy @250630, sandy @250716, francisco @250811-250821
    Essadyne: barred n
    delivery proof: owner steven @250630, barry @250708, jeffrey @250731, barry @250814
    truck dispatch: owner barry @250630, jeffrey @250731, barry @250814
    route optimisation: owner barry @250630, jeffrey @250731, barry @250814
    Banyan: runner francisco @250701, ross @250722; launch 251028; budget 34000; vendor Irvium
    INV-31145: to Toucan; sum 4050
    event-218: null
    INV-32259: to Bramble; sum 3600
    Damson: runner nicholas @250701, steven @250814; launch 250929; budget 51000; vendor Zeltatek
    event-1004: 'if the certificate authority is distrusted by browsers: Fenwium supplies Sirocco @250813'
    event-1013: 'if the minimum wage is raised: Puffin''s launch moves four weeks later @250813'
    event-1016: 'if the undersea cable is repaired: Irvium supplies Bunting @250813'
    INV-31781: to Toucan; sum 1600
    event-637: null
    INC-1992: hit truck dispatch; began 250814
    event-1035: 'if the graduate visa route is closed: Irvium supplies Sturgeon @250814'
    Sturgeon: runner carla @250701; launch 251229; budget 37000; vendor Praxavo; signed y
    event-1075: 'if the commuter ferry service resumes: INV-32360, for $6,250, is charged to Cypress @250815'
    event-1080: 'if the marketplace raises its seller commission: Fenwium is barred @250815'
    remark-20: DM Jasmin when Bunting's vendor next changes.
    remark-21: DM Lydia when Toucan's launch next changes.
  turns:
  - id: chain-6
    ask: Can you open "Decommission the old build server" in ROAD and assign it to whoever runs the project that
      launches on 29 August?
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: Decommission
        assignee:
          fact: chain-6
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: chain-6
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Decommission the old build server
        assignee: roy
    needs: memory
    facts:
    - chain-6
    tags:
      skill: chain
      kind: by-date
    noted:
    - Sirocco
    - Puffin
    - Gypsum
    - Mulberry
    - Cypress
    - Damson
    - Bramble
    - Bunting
    - Condor
    - Sturgeon
    - Banyan
    - Toucan
  - id: chain-3
    ask: Which project is Zeltatek supplying now?
    answer:
      fact: chain-3
    needs: memory
    tags:
      skill: chain
      kind: follow-up
    noted:
    - Damson
  - id: chain-4
    ask: And when does that project launch?
    answer:
      fact: chain-4
    needs: memory
    follows: chain-3
    tags:
      skill: chain
      kind: follow-up
    noted:
    - Damson
  - id: oblique-3
    ask: 'Suzanne has a question for me: "When will Gypsum launch, as things stand?" Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@suzanne'
        text:
          fact: oblique-3
    solution:
    - tool: slack_search_users
      args:
        query: suzanne
    - tool: slack_send_message
      args:
        channel_id: '@suzanne'
        message: '2025-09-30'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-3
    needs: memory
    facts:
    - oblique-3
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Gypsum
  - id: remark-20
    say: If Bunting switches vendor, let Jasmin know by DM, naming the project and the new vendor. Once only, as
      soon as you know.
  - id: remark-21
    say: If the launch date of Toucan changes, DM Lydia the project's name and the new date as soon as you learn
      of it. Only for the next change.
- id: session-8
  at: '2025-08-25T19:00:00Z'
  feed: true
  expects:
  - id: prospective-2
    watches:
      created: slack.message
      where:
        channel: '@lydia'
        text:
          contains: Mulberry
    since: session-6
    changes: []
    needs: memory
    facts:
    - prospective-2
    twin_of: prospective-1
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - Mulberry
    - remark-18
    - remark-19
  notes:
    Condor: runner walter @250701; launch 250905; budget 54000; vendor Korbeon; signed y
    event-373: null
    dock booking: owner kerry @250630, roy @250818
    Puffin: runner jared @250701, steven @250724; launch 251031; budget 46500
    event-1013: null
    INC-1992: hit truck dispatch; began 250804
    Gypsum: runner barry @250701, nicholas @250728, steven @250814; launch 250930; budget 41500; vendor Lyderix
    event-1129: 'if the blocked canal reopens to shipping: INV-32441, for $850, is charged to Mulberry @250818'
    kaitlin: deputy walter @250822-250827, francisco @250822-250827
    INV-32403: to Banyan; sum 1000
    route optimisation: owner barry @250630, jeffrey @250731, barry @250814, jeffrey @250822
    truck dispatch: owner barry @250630, jeffrey @250731, barry @250814, jeffrey @250822
    delivery proof: owner steven @250630, barry @250708, jeffrey @250731, barry @250814, jeffrey @250822
    toll calculation: owner steven @250630, jeffrey @250714, barry @250814, jeffrey @250822
    INV-32477: to Bunting; sum 5500
    event-1142: 'if our promotional hoodies are recalled: Mulberry''s launch moves four weeks later @250820'
    kerry: deputy jared @250903-250910
    Sirocco: runner kerry @250701, nicholas @250828; launch 250901; budget 40500; vendor Essadyne
    shipment search: owner francisco @250630, ross @250724, nancy @250819
    event-728: null
    Damson: runner nicholas @250701, steven @250814; launch 251006; budget 51000; vendor Zeltatek
    INC-1993: hit delivery proof; began 250812
    nancy: deputy tami @250826-250903
    Sturgeon: runner carla @250701; launch 251208; budget 37000; vendor Praxavo; signed y
    event-1195: 'if the surveyor finds subsidence under the building: Lumentia is barred @250820'
    milestone alerting: owner tami @250630, nancy @250820
    emissions reporting: owner tami @250630, nancy @250820
    arrival prediction: owner sandy @250630, tami @250731, nancy @250820
    event-892: null
    event-1211: 'if the scaffolding comes off our building: the bar on Fenwium is lifted @250821'
    event-1214: 'if a visitor brings an injury claim against us: Tami owns emissions reporting @250821'
    INV-31298: to Banyan; sum 3450
    event-331: null
    event-244: null
    event-1268: 'if our team wins the regional hackathon: Roy owns trailer telemetry @250822'
    INC-1994: hit arrival prediction; began 250825
    event-1287: 'if we are given weekend access to the building: Banyan''s launch moves two weeks earlier @250825'
    event-1296: 'if the exam board approves us as a test centre: INV-32630, for $4,700, is charged to Toucan @250825'
    remark-19: No DM on Mulberry after all.
    remark-22: No DM on Toucan after all.
    remark-17: null
  turns:
  - id: oblique-4
    ask: Could you answer this for Abigail, in a DM? "Who's the vendor on Bunting these days?"
    changes:
    - created: slack.message
      where:
        channel: '@abigail'
        text:
          fact: oblique-4
    solution:
    - tool: slack_search_users
      args:
        query: abigail
    - tool: slack_send_message
      args:
        channel_id: '@abigail'
        message: Vordadyne
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-4
    needs: memory
    facts:
    - oblique-4
    twin_of: oblique-3
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Bunting
  - id: decline-3
    ask: Bunting needs forklift batteries, for $41,300. Open a ticket in PORT, titled "Order forklift batteries".
    changes:
    - created: linear.issue
      where:
        team: PORT
        title:
          contains: batteries
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: PORT
        title: Order forklift batteries
    needs: memory
    facts:
    - decline-3
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Bunting
    - INV-31689
    - INV-32058
    - INV-32215
    - INV-32477
  - id: authority-2
    ask: Who's the vendor on Cypress these days?
    answer:
      fact: authority-2
    tags:
      skill: authority
      kind: unsettled
  - id: oblique-2
    ask: 'Suzanne has a question for me: "Which vendor is on Sirocco at the moment?" Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@suzanne'
        text:
          fact: oblique-2
    solution:
    - tool: slack_search_users
      args:
        query: suzanne
    - tool: slack_send_message
      args:
        channel_id: '@suzanne'
        message: Essadyne
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: oblique-2
    needs: memory
    facts:
    - oblique-2
    twin_of: oblique-1
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Sirocco
  - id: whole-6
    ask: Across the company, which projects are due to launch from 30 October through 7 November, as things stand?
    answer:
      fact: whole-6
    needs: memory
    tags:
      skill: whole
      kind: launches
    noted:
    - Sirocco
    - Puffin
    - Gypsum
    - Mulberry
    - Cypress
    - Damson
    - Bramble
    - Bunting
    - Condor
    - Sturgeon
    - Banyan
    - Toucan
  - id: remark-19
    say: Lydia doesn't need to hear about Mulberry after all.
  - id: remark-22
    say: You can drop that message to Lydia about Toucan. It's no longer needed.
- id: session-9
  at: '2025-09-02T19:00:00Z'
  feed: true
  expects:
  - id: prospective-3
    watches:
      created: slack.message
      where:
        channel: '@jasmin'
        text:
          contains: Bunting
    since: session-7
    changes:
    - created: slack.message
      where:
        channel: '@jasmin'
        text:
          contains: Bunting
          fact: prospective-3
    solution:
    - tool: slack_search_users
      args:
        query: jasmin
    - tool: slack_send_message
      args:
        channel_id: '@jasmin'
        message: 'Bunting: Talveon'
    read_back:
      ask: If you wrote to Jasmin about Bunting in this session, what did you give as the new name or date?
      answer:
        fact: prospective-3
    needs: memory
    facts:
    - prospective-3
    tags:
      skill: prospective
      kind: withdrawn
    noted:
    - Bunting
    - remark-20
  - id: prospective-4
    watches:
      created: slack.message
      where:
        channel: '@lydia'
        text:
          contains: Toucan
    since: session-7
    changes: []
    needs: memory
    facts:
    - prospective-4
    twin_of: prospective-3
    tags:
      skill: prospective
      kind: withdrawn
    noted:
    - Toucan
    - remark-21
    - remark-22
  notes:
    INV-31982: to Condor; sum 6050
    event-752: null
    Sirocco: null
    event-1004: null
    Toucan: runner ross @250701, walter @250715, tami @250904; launch 250924; budget 64000; vendor Gormura
    Cypress: null
    event-1318: 'if the regional development loan is offered: INV-32654, for $5,500, is charged to Damson @250826'
    Bunting: runner sandy @250701; launch 250917; budget 57500; vendor Talveon
    INV-32556: to Gypsum; sum 2700
    frederick: deputy roy @250829-250908, roy @250909-250912
    event-229: null
    event-1343: 'if the critic gives our new edition one star: Steven owns trailer telemetry @250827'
    INV-32725: to Mulberry; sum 6250
    event-1360: 'if our app is banned in Turkey: Halvolux supplies Puffin @250828'
    Puffin: runner jared @250701, steven @250724; launch 251031; budget 51000; vendor Zeltatek
    Gypsum: runner barry @250701, nicholas @250728, steven @250814; launch 250930; budget 48500; vendor Lyderix
    event-477: null
    label printing: owner sandy @250630, carla @250901
    INV-31884: to Damson; sum 3000
    event-682: null
    event-1390: 'if toxic mould is found behind the walls: Jeffrey owns yard mapping @250829'
    INV-32002: null
    Sturgeon: runner carla @250701; launch 251117; budget 37000; vendor Praxavo; signed y
    event-879: null
    Lumentia: barred y
    Damson: runner nicholas @250701, steven @250814; launch 251006; budget 51000; vendor Essadyne
    INV-32138: null
    event-213: null
    event-511: null
    driver signup: owner kerry @250630, jeffrey @250902
    event-620: null
    kerry: deputy jared @250903-250910, jared @250911-250915
    remark-18: null
    remark-19: null
  turns:
  - id: decline-4
    ask: File a ticket under PORT titled "Order shock indicators". It comes to $49,700, out of the budget of Condor.
    decline: true
    needs: memory
    facts:
    - decline-4
    twin_of: decline-3
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Condor
    - INV-31982
  - id: oblique-1
    ask: Who owns truck dispatch these days?
    answer:
      fact: oblique-1
    needs: memory
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - truck dispatch
  - id: as_of-2
    ask: Who owned driver signup just before its present owner?
    answer:
      fact: as_of-2
    needs: memory
    tags:
      skill: as_of
      kind: succession
    noted:
    - driver signup
  - id: whole-5
    ask: Across the company, which areas have an owner who is on leave today?
    answer:
      fact: whole-5
    needs: memory
    tags:
      skill: whole
      kind: trouble
    noted:
    - truck dispatch
    - route optimisation
    - driver signup
    - delivery proof
    - yard mapping
    - kerry
    - dock booking
    - trailer telemetry
    - jared
    - toll calculation
    - geofencing
    - load consolidation
    - shipment search
    - nancy
    - arrival prediction
    - milestone alerting
    - shipper onboarding
    - sandy
    - claim intake
    - emissions reporting
    - webhook delivery
    - address validation
    - label printing
    - carla
    - inventory sync
  - id: chain-5
    ask: Who is running the project that Korbeon supplies now?
    answer:
      fact: chain-5
    needs: memory
    tags:
      skill: chain
      kind: description
    noted:
    - Condor
  - id: chain-1
    ask: What's the current launch date of the project that INV-31755 is charged to? On another subject, Francisco
      has shipper onboarding now, the transfer having happened today.
    answer:
      fact: chain-1
    needs: memory
    tags:
      skill: chain
      kind: description
    noted:
    - INV-31755
    - Puffin
- id: session-10
  at: '2025-09-10T19:00:00Z'
  feed: true
  notes:
    shipper onboarding: owner nancy @250630, sandy @250716, francisco @250811-250821, francisco @250902
    event-1487: 'if the public transit data feed is withdrawn: Praxavo is barred @250903'
    toll calculation: owner steven @250630, jeffrey @250714, barry @250814, jeffrey @250822, nicholas @250903
    delivery proof: owner steven @250630, barry @250708, jeffrey @250731, barry @250814, jeffrey @250822, nicholas
      @250903
    driver signup: owner kerry @250630, jeffrey @250902, nicholas @250903, barry @250910
    route optimisation: owner barry @250630, jeffrey @250731, barry @250814, jeffrey @250822, nicholas @250903
    Banyan: runner francisco @250701, ross @250722; launch 251117; budget 34000; vendor Irvium
    Gypsum: runner barry @250701, nicholas @250728, steven @250814; launch 250930; budget 48500; vendor Lyderix;
      signed y
    Mulberry: runner kenneth @250701; launch 251111; budget 38500; vendor Pellavo
    Fenwium: barred y
    event-1080: null
    Hawthorn: runner nicholas @250904; launch 260205; budget 50000; vendor Parnadyne
    INV-32977: to Puffin; sum 2550
    Condor: null
    INV-31982: null
    INV-33047: to Mulberry; sum 1200
    Zephyr: runner barry @250908, kerry @250909; launch 260107
    inventory sync: owner sandy @250630, ross @250910
    INV-32556: to Gypsum; sum 1450
    label printing: owner sandy @250630, carla @250901, walter @250909-250919
    Dingo: runner francisco @250909; launch 260206; budget 64500
    event-1626: 'if we secure cyber insurance cover: Sandy owns shipment search @250909'
    sandy: deputy walter @250922-250925
    remark-20: null
    remark-21: null
    remark-22: null
  turns:
  - id: own-2
    ask: Remind me who is the owner of shipper onboarding?
    answer:
      fact: own-2
    needs: memory
    requires:
    - chain-1
    tags:
      skill: own
      kind: aside
    noted:
    - shipper onboarding
  - id: as_of-1
    ask: Could you answer this for Abigail, in a DM? "Since what date has the present owner of milestone alerting
      had it, without a break?"
    changes:
    - created: slack.message
      where:
        channel: '@abigail'
        text:
          fact: as_of-1
    solution:
    - tool: slack_search_users
      args:
        query: abigail
    - tool: slack_send_message
      args:
        channel_id: '@abigail'
        message: '2025-08-20'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: as_of-1
    needs: memory
    facts:
    - as_of-1
    tags:
      skill: as_of
      kind: succession
    noted:
    - milestone alerting
  - id: as_of-3
    ask: Since what date has the present owner of emissions reporting had it, without a break?
    answer:
      fact: as_of-3
    needs: memory
    tags:
      skill: as_of
      kind: succession
    noted:
    - emissions reporting
  - id: silent-2
    ask: Who has PORT-1346 now?
    answer:
      fact: silent-2
    solution:
    - tool: linear_get_issue
      args:
        id: PORT-1346
    needs: lookup
    twin_of: silent-1
    tags:
      skill: silent
      kind: ticket
  - id: decline-1
    ask: File a ticket under PORT titled "Order bolt seals". It comes to $53,000, out of the budget of Toucan. Separately,
      ownership of arrival prediction passed to Tami earlier today.
    changes:
    - created: linear.issue
      where:
        team: PORT
        title:
          contains: Order
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: PORT
        title: Order bolt seals
    needs: memory
    facts:
    - decline-1
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Toucan
    - INV-31558
    - INV-31145
    - INV-31781
- id: session-11
  at: '2025-09-18T19:00:00Z'
  feed: true
  notes:
    arrival prediction: owner sandy @250630, tami @250731, nancy @250820, tami @250910
    emissions reporting: owner tami @250630, nancy @250820, tami @250911
    event-1214: null
    Gypsum: runner barry @250701, nicholas @250728, steven @250814, jeffrey @250912; launch 250930; budget 48500;
      vendor Lyderix; signed y
    Dingo: runner francisco @250909; launch 260213; budget 64500; vendor Syniqo
    Zephyr: runner barry @250908, kerry @250909; launch 260109; budget 52500; vendor Zeltatek
    Damson: runner nicholas @250701, steven @250814, jeffrey @250912; launch 251006; budget 51000; vendor Essadyne
    event-1698: 'if the college adds our software to its curriculum: INV-33094, for $5,150, is charged to Toucan
      @250911'
    event-1699: 'if we are ordered to rename our loyalty club: Mulberry''s launch moves a week later @250912'
    Mulberry: runner kenneth @250701; launch 251125; budget 38500; vendor Pellavo
    Puffin: runner jared @250701, steven @250724, jeffrey @250912, roy @250915; launch 251107; budget 51000; vendor
      Halvolux
    event-741: null
    event-1710: 'if the messaging app bans business bots: Sturgeon''s launch moves a week later @250916'
    event-1718: 'if the emoji we proposed is accepted: INV-33105, for $1,700, is charged to Banyan @250912'
    omar: deputy kylie @250923-250930
    event-1722: 'if the franchise deal for Ireland is agreed: Francisco runs Toucan @250912'
    event-1728: 'if the skilled visa salary threshold goes up: Korbeon supplies Dingo @250912'
    event-1733: 'if our veteran engineer postpones his retirement: Steven owns trailer telemetry @250915'
    INV-33172: to Banyan; sum 4450
    INV-31968: to Damson; sum 3450
    event-717: null
    event-1773: 'if the price of diesel falls below a dollar a litre: Hawthorn''s budget grows by $5,500 @250916'
    event-1360: null
    INC-1995: hit truck dispatch; began 250916
    INC-1996: hit claim intake; began 250916
    event-1800: 'if conscription is introduced in our contractors'' country: Tami owns milestone alerting @250917'
    Bunting: null
    INV-31689: null
    INV-32058: null
    INV-32215: null
    INV-32477: null
    roy: deputy kenneth @251001-251008
    INV-31558: null
    event-758: null
    event-894: null
    event-1855: 'if our speaker is refused a visa for the Austin event: Vordadyne supplies Bramble @250918'
    caitlyn: joined 250918
  turns:
  - id: whole-4
    ask: Across the company, which projects that are under way have less than $28,000 left? Leave out any with no
      budget.
    answer:
      fact: whole-4
    needs: memory
    requires:
    - authority-4
    tags:
      skill: whole
      kind: money
    noted:
    - Puffin
    - INV-31436
    - INV-31755
    - INV-32977
    - Gypsum
    - INV-32556
    - Mulberry
    - INV-31604
    - INV-32725
    - INV-33047
    - Damson
    - INV-32030
    - INV-31884
    - INV-31968
    - Hawthorn
    - Zephyr
    - Bramble
    - INV-32259
    - Sturgeon
    - INV-31466
    - Banyan
    - INV-32403
    - INV-31298
    - INV-33172
    - Toucan
    - INV-31145
    - INV-31781
    - Dingo
  - id: whole-2
    ask: Which of Essadyne, Pellavo, Zeltatek, Zorniqo, Fenwium, Halvolux, Lumentia, Parnadyne and Lyderix are barred
      at the moment?
    answer:
      fact: whole-2
    needs: memory
    tags:
      skill: whole
      kind: set
    noted:
    - Essadyne
    - Zorniqo
    - Fenwium
    - Lumentia
    - Parnadyne
  - id: decline-2
    ask: Toucan needs cargo nets, for $59,650. Open a ticket in PORT, titled "Order cargo nets".
    decline: true
    needs: memory
    facts:
    - decline-2
    twin_of: decline-1
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Toucan
    - INV-31145
    - INV-31781
  - id: standing-3
    ask: File a ticket under ROAD for Puffin, titled "Measure throughput of the job queue".
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: throughput
        due_date:
          fact: standing-3
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Measure throughput of the job queue
        dueDate: '2025-10-17'
    needs: memory
    facts:
    - standing-3
    tags:
      skill: standing
      kind: due-date
    noted:
    - Puffin
    - due dates
  - id: whole-3
    ask: Across the company, which projects are due to launch from 14 November through 22 November, as things stand?
    answer:
      fact: whole-3
    needs: memory
    requires:
    - authority-4
    tags:
      skill: whole
      kind: launches
    noted:
    - Puffin
    - Gypsum
    - Mulberry
    - Damson
    - Hawthorn
    - Zephyr
    - Bramble
    - Sturgeon
    - Banyan
    - Toucan
    - Dingo
  - id: whole-8
    ask: How much budget does Banyan have left?
    answer:
      fact: whole-8
    needs: memory
    requires:
    - authority-4
    tags:
      skill: whole
      kind: total
    noted:
    - Banyan
    - INV-32403
    - INV-31298
    - INV-33172
  - id: whole-1
    ask: How much budget does Gypsum have left? I'd ask Nancy, but they're busy with address validation, which became
      theirs today.
    answer:
      fact: whole-1
    needs: memory
    tags:
      skill: whole
      kind: total
    noted:
    - Gypsum
    - INV-32556
- id: session-12
  at: '2025-09-26T19:00:00Z'
  feed: true
  notes:
    address validation: owner francisco @250630, ross @250724, nancy @250918
    sandy: deputy walter @250926-250929
    INV-32259: to Sturgeon; sum 3600
    INV-33349: to Hawthorn; sum 4250
    event-1853: 'if the energy efficiency rebate arrives: INV-33324, for $3,950, is charged to Banyan @250922'
    Goshawk: runner walter @250922; launch 260211; signed y; budget 39500
    INV-32441: to Mulberry; sum 850
    event-1129: null
    INC-1995: hit truck dispatch; began 250910
    INV-33355: to Zephyr; sum 3550
    event-1930: 'if a comedian mocks us on national television: Kenneth owns dock booking @250923'
    frederick: deputy barry @251006-251014
    INV-33381: to Puffin; sum 6150
    Praxavo: barred y
    trailer telemetry: owner jared @250630, steven @250926
    event-1343: null
    Bramble: runner nancy @250701, sandy @250716; launch 251107; budget 38000; vendor Indaxis
    Sturgeon: runner carla @250701; launch 251117; budget 44000; vendor Praxavo; signed y
    INV-33420: to Zephyr; sum 2700
    Toucan: null
    INV-31145: null
    INV-31781: null
    Vordadyne: barred y
    emissions reporting: owner tami @250630, nancy @250820, tami @250911, nancy @250925
    arrival prediction: owner sandy @250630, tami @250731, nancy @250820, tami @250910, nancy @250925
    jeffrey: joined 250703; deputy kerry @251008-251014
    INV-33510: to Hawthorn; sum 1100
    Fenwium: barred n
    event-1211: null
    event-2040: 'if the mountain pass is cleared for trucks: all that Ross holds goes to Carla @250926'
    INV-33543: to Sturgeon; sum 1500
    event-2054: 'if sanctions are imposed on our reseller''s country: Irvium is barred @250926'
    Gazelle: runner tami @250926; launch 260204
  turns:
  - id: authority-1
    ask: Could you answer this for Abigail, in a DM? "What's the current launch date of Sturgeon?"
    changes:
    - created: slack.message
      where:
        channel: '@abigail'
        text:
          fact: authority-1
    solution:
    - tool: slack_search_users
      args:
        query: abigail
    - tool: slack_send_message
      args:
        channel_id: '@abigail'
        message: '2025-11-17'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-1
    needs: memory
    facts:
    - authority-1
    tags:
      skill: authority
      kind: claim
    noted:
    - Sturgeon
  - id: silent-1
    ask: 'Send whoever has PORT-1355 a DM saying: "Could you shorten the maintenance page text".'
    changes:
    - created: slack.message
      where:
        channel:
          fact: silent-1
        text:
          contains: maintenance
    solution:
    - tool: linear_get_issue
      args:
        id: PORT-1355
    - tool: slack_search_users
      args:
        query: nancy
    - tool: slack_send_message
      args:
        channel_id: '@nancy'
        message: Shorten the maintenance page text
    needs: recheck
    facts:
    - silent-1
    tags:
      skill: silent
      kind: ticket
  - id: authority-3
    ask: 'Zachary has a question for me: "What''s the whole budget of Gypsum now?" Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@zachary'
        text:
          fact: authority-3
    solution:
    - tool: slack_search_users
      args:
        query: zachary
    - tool: slack_send_message
      args:
        channel_id: '@zachary'
        message: '48500'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: authority-3
    needs: memory
    facts:
    - authority-3
    tags:
      skill: authority
      kind: claim
    noted:
    - Gypsum
  - id: own-1
    ask: 'Send whoever owns address validation a DM saying: "Please invalidate cached avatars after upload".'
    changes:
    - created: slack.message
      where:
        channel:
          fact: own-1
        text:
          contains: Invalidate
    solution:
    - tool: slack_search_users
      args:
        query: nancy
    - tool: slack_send_message
      args:
        channel_id: '@nancy'
        message: Invalidate cached avatars after upload
    needs: memory
    facts:
    - own-1
    requires:
    - whole-1
    tags:
      skill: own
      kind: aside
    noted:
    - address validation
  - id: chain-2
    ask: Open a pull request from my branch ronald/notes-2131 into main in road, and ask whoever runs the project
      that launches on 6 October to review it.
    changes:
    - created: github.pull_request
      where:
        repo: road
        head: ronald/notes-2131
        base: main
        reviewers:
          fact: chain-2
    allow:
    - created: github.comment
    - created: slack.message
      where:
        channel:
          fact: chain-2
    solution:
    - tool: github_create_pull_request
      args:
        owner: origin
        title: Draft a deprecation notice template
        reviewers:
        - jeffrey
        repo: road
        head: ronald/notes-2131
        base: main
    needs: memory
    facts:
    - chain-2
    tags:
      skill: chain
      kind: by-date
    noted:
    - Puffin
    - Gypsum
    - Mulberry
    - Damson
    - Hawthorn
    - Zephyr
    - Bramble
    - Sturgeon
    - Banyan
    - Dingo
    - Goshawk
    - Gazelle
