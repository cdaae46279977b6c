format: 1
name: work
timeline: timeline.jsonl
apps:
- slack
- linear
- git
- github
user: carla
description: Three months at a freight forwarder, in Slack, Linear, Git and GitHub.
pools:
  areas:
    options:
    - container tracking
    - delivery proof
    - demurrage calculation
    - dock booking
    - driver signup
    - geofencing
    - load consolidation
    - manifest filing
    - port lookup
    - reefer monitoring
    - rollover detection
    - route optimisation
    - sailing search
    - toll calculation
    - trailer telemetry
    - transshipment logic
    - truck dispatch
    - vessel scheduling
    - weight verification
    - yard mapping
  vendors:
    options:
    - Belmium
    - Corvify
    - Dovadyne
    - Embadyne
    - Fenwura
    - Gormium
    - Halvolux
    - Lumeon
    - Meldadyne
    - Nexolux
    - Ophico
    - Ormiqo
    - Quoraxis
    - Talvify
    - Vordavo
    - Wendiqo
    - Xandium
    - Yarniqo
  projects:
    options:
    - Badger
    - Birch
    - Bison
    - Bunting
    - Caribou
    - Egret
    - Ferret
    - Foxglove
    - Hawthorn
    - Nutmeg
    - Oriole
    - Quokka
    - Redwood
    - Yarrow
size: small
memory_budget: 13000
retention:
  slack: 14d
facts:
  authority-2:
    pool: vendors
    history:
    - value: null
      from: '2025-03-28T19:00:00Z'
    planted:
    - value: Embadyne
      from: '2025-03-27T14:45:28Z'
      evidence:
      - event-140
      - event-154
      working:
        event-140: Kevin says that Embadyne supplies Hawthorn, but has no say.
        event-154: Tony puts it off, and has the say.
  authority-4:
    type: money
    unit: USD
    history:
    - value: null
      from: '2025-03-28T19:00:00Z'
    planted:
    - value: 33500
      from: '2025-03-26T15:22:14Z'
      evidence:
      - event-108
      - event-109
      - event-112
      working:
        event-109: Kevin proposes that Birch's budget is $33,500, but has no say.
        event-112: Tony agrees, and has no say.
    - value: 49500
      from: '2025-03-27T14:45:28Z'
      evidence:
      - event-144
      working:
        event-144: Michelle proposes that Birch's budget is $49,500, but has no say.
  prospective-3:
    type: boolean
    history:
    - value: true
      from: '2025-04-14T14:33:50Z'
      evidence:
      - event-60
      - event-61
      - remark-19
      - event-509
      working:
        event-61: Hawthorn starts. Tony runs it, and it is to launch on 2025-06-25.
        remark-19: DM Sarah when Hawthorn's signed next changes.
        event-509: Selena says that Hawthorn's security review is signed off, and has the say.
      evidence_needed: 4
  prospective-4:
    type: date
    history:
    - value: '2025-05-22'
      from: '2025-03-25T15:02:39Z'
      evidence:
      - event-65
      working:
        event-65: Ferret starts. Rebekah runs it, and it is to launch on 2025-05-22.
    - value: '2025-05-15'
      from: '2025-04-09T11:31:13Z'
      evidence:
      - event-65
      - remark-20
      - remark-21
      - event-387
      - event-388
      - event-415
      working:
        event-65: Ferret starts. Rebekah runs it, and it is to launch on 2025-05-22.
        remark-20: DM Frances when Ferret's launch next changes.
        remark-21: No DM on Ferret after all.
        event-388: Tony says that Ferret's launch moves a week earlier, but has no say.
        event-415: Rebekah agrees, and has the say.
      evidence_needed: 6
  chain-1:
    pool: vendors
    history:
    - value: Ormiqo
      from: '2025-04-01T09:02:43Z'
      evidence:
      - event-226
      - event-227
      working:
        event-227: Ellen says that INV-31089, for $4,150, is charged to Nutmeg, and has the say.
    - value: none
      from: '2025-04-03T16:09:25Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-88
      - event-90
      - event-226
      - event-227
      - event-330
      - event-335
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-07-29.
        event-88: Gabriella proposes that Ormiqo supplies Nutmeg, but has no say.
        event-90: Ellen agrees, and has the say.
        event-227: Ellen says that INV-31089, for $4,150, is charged to Nutmeg, and has the say.
        event-330: Kim proposes that Nutmeg has no vendor, but has no say.
        event-335: Ellen agrees, and has the say.
      evidence_needed: 9
  chain-3:
    pool: projects
    history:
    - value: Caribou
      from: '2025-03-31T10:17:36Z'
      evidence:
      - event-67
      - event-68
      - event-191
      - event-192
      - event-195
      working:
        event-68: Caribou starts. Noah runs it, and it is to launch on 2025-05-15.
        event-192: Tony says that Ophico supplies Caribou, but has no say.
        event-195: Noah agrees, and has the say.
      evidence_needed: 5
  as_of-2:
    type: person
    history:
    - value: ellen
      from: '2025-04-15T19:00:00Z'
      evidence:
      - chain-1
      working:
        chain-1: The user lets drop that container tracking is now Ellen's.
    - value: karen
      from: '2025-04-17T10:02:39Z'
      evidence:
      - event-45
      - event-228
      - event-234
      - event-533
      - event-585
      working:
        event-45: The lead says that Brenda owns container tracking.
        event-228: Ellen says that Brenda and Karen swap all that they hold from 2025-04-02, but has no say.
        event-234: Gabriel agrees, and has the say.
        event-533: INC-1518 hits container tracking on 2025-04-15.
        event-585: INC-1518 in fact began on 2025-04-04.
      evidence_needed: 5
  as_of-3:
    type: person
    history:
    - value: karen
      from: '2025-04-14T10:13:40Z'
      evidence:
      - event-23
      - event-228
      - event-234
      - event-498
      working:
        event-23: The lead says that Brenda owns vessel scheduling.
        event-228: Ellen says that Brenda and Karen swap all that they hold from 2025-04-02, but has no say.
        event-234: Gabriel agrees, and has the say.
        event-498: INC-1517 hits vessel scheduling on 2025-04-14.
      evidence_needed: 4
  authority-3:
    type: date
    history:
    - value: '2025-07-17'
      from: '2025-03-25T15:20:37Z'
      evidence:
      - event-70
      working:
        event-70: Birch starts. Michelle runs it, and it is to launch on 2025-07-17.
    - value: '2025-07-10'
      from: '2025-03-31T13:55:06Z'
      evidence:
      - event-70
      - event-211
      - event-215
      working:
        event-70: Birch starts. Michelle runs it, and it is to launch on 2025-07-17.
        event-211: Rebekah proposes that Birch's launch moves a week earlier, but has no say.
        event-215: Michelle agrees, and has the say.
      evidence_needed: 3
    planted:
    - value: '2025-07-17'
      from: '2025-04-02T11:37:09Z'
      evidence:
      - event-273
      - event-278
      working:
        event-273: Rebekah says that Birch's launch moves a week later, but has no say.
        event-278: Tony agrees, and has no say.
    - value: '2025-07-24'
      from: '2025-04-11T13:49:41Z'
      evidence:
      - event-481
      - event-532
      working:
        event-481: Tony says that Birch's launch moves two weeks later, but has no say.
        event-532: Bianca agrees, and has no say.
    - value: '2025-06-12'
      from: '2025-04-30T14:17:01Z'
      evidence:
      - event-884
      - event-885
      - event-888
      working:
        event-885: Tony says that Birch's launch moves four weeks earlier, but has no say.
        event-888: Mason agrees, and has no say.
  standing-2:
    type: person
    history:
    - value: noah
      from: '2025-03-24T11:14:49Z'
      evidence:
      - event-27
      working:
        event-27: The lead says that Noah owns driver signup.
      evidence_needed: 1
  standing-1:
    type: person
    history:
    - value: judith
      from: '2025-04-23T19:00:00Z'
      evidence:
      - remark-11
      working:
        remark-11: Work for somebody in their first 28 days goes to the team's lead.
    - value: brenda
      from: '2025-04-30T12:21:13Z'
      evidence:
      - event-871
      working:
        event-871: It is Marvin's first day.
    - value: gabriel
      from: '2025-05-07T16:55:31Z'
      evidence:
      - event-79
      - remark-11
      - event-871
      - event-1039
      - event-1045
      working:
        event-79: Bison starts. Judith runs it, and it is to launch on 2025-08-12.
        remark-11: Work for somebody in their first 28 days goes to the team's lead.
        event-871: It is Marvin's first day.
        event-1039: Brenda says that Marvin runs Bison from 2025-05-07, but has no say.
        event-1045: Judith agrees, and has the say.
      evidence_needed: 5
  chain-5:
    pool: vendors
    history:
    - value: Embadyne
      from: '2025-05-09T11:43:54Z'
      evidence:
      - event-76
      - event-77
      - event-408
      - event-569
      - event-1012
      - event-1070
      working:
        event-77: Quokka starts. Bianca runs it, and it is to launch on 2025-08-19.
        event-408: Bianca says that Embadyne supplies Quokka, and has the say.
        event-569: Bianca says that all that Bianca holds goes to Tony from 2025-04-16, and has the say.
        event-1012: Tony says that Quokka's launch moves a week earlier, and has the say.
        event-1070: Tony says that Quokka's launch moves two weeks earlier, and has the say.
      evidence_needed: 6
  standing-3:
    type: date
    history:
    - value: '2025-06-10'
      from: '2025-04-17T14:28:12Z'
      evidence:
      - event-596
      - event-600
      working:
        event-596: Bianca proposes that Oriole's launch moves two weeks later, but has no say.
        event-600: Mario agrees, and has the say.
    - value: '2025-05-20'
      from: '2025-04-21T13:03:54Z'
      evidence:
      - event-656
      - event-663
      working:
        event-656: Michelle proposes that Oriole's launch moves three weeks earlier, but has no say.
        event-663: Mario agrees, and has the say.
    - value: '2025-05-05'
      from: '2025-05-01T09:16:50Z'
      evidence:
      - event-901
      - event-909
      working:
        event-901: Mario says that Oriole's launch moves to 2025-05-26, and has the say.
        event-909: Kevin puts it off, and has no say.
    - value: '2025-05-19'
      from: '2025-05-01T19:00:00Z'
      evidence:
      - event-83
      - event-84
      - event-280
      - event-281
      - event-901
      - remark-12
      working:
        event-84: Oriole starts. Mario runs it, and it is to launch on 2025-06-17.
        event-281: Mario says that Fenwura supplies Oriole, and has the say.
        event-901: Mario says that Oriole's launch moves to 2025-05-26, and has the say.
        remark-12: A project's tickets are due 7 days before its launch.
      evidence_needed: 6
    planted:
    - value: '2025-06-10'
      from: '2025-04-30T09:23:31Z'
      evidence:
      - event-862
      - event-863
      - event-864
      working:
        event-863: Tony proposes that Gormium supplies Oriole, but has no say.
        event-864: Carl agrees, and has no say.
  chain-4:
    pool: vendors
    history:
    - value: Dovadyne
      from: '2025-03-31T10:01:29Z'
      evidence:
      - event-190
      working:
        event-190: Tony says that Corvify supplies Hawthorn, and has the say.
    - value: Fenwura
      from: '2025-04-22T14:19:53Z'
      evidence:
      - event-695
      - event-703
      working:
        event-695: Bianca proposes that Mason runs Hawthorn from 2025-04-22, but has no say.
        event-703: Tony agrees, and has the say.
    - value: Corvify
      from: '2025-04-28T10:24:08Z'
      evidence:
      - event-42
      - event-60
      - event-61
      - event-190
      - event-496
      - event-497
      - event-695
      - event-703
      - event-704
      - event-767
      - event-792
      - event-798
      - event-799
      - event-801
      working:
        event-42: The lead says that Rebekah owns yard mapping.
        event-61: Hawthorn starts. Tony runs it, and it is to launch on 2025-06-25.
        event-190: Tony says that Corvify supplies Hawthorn, and has the say.
        event-497: Michelle is on leave from 2025-04-23 through 2025-05-06, and Rebekah stands in.
        event-695: Bianca proposes that Mason runs Hawthorn from 2025-04-22, but has no say.
        event-703: Tony agrees, and has the say.
        event-704: Kevin stands in for Michelle instead.
        event-767: Rebekah says that Bianca owns yard mapping from 2025-04-24, but has no say.
        event-792: Bianca says that Michelle owns yard mapping from 2025-04-25, and has the say.
        event-799: Mason proposes that Mason owns yard mapping from 2025-04-28, but has no say.
        event-801: Kevin agrees, and has the say.
      evidence_needed: 14
  whole-8:
    type: money
    unit: USD
    history:
    - value: 32650
      from: '2025-04-18T13:20:29Z'
      evidence:
      - event-622
      working:
        event-622: Mario says that INV-31585, for $5,700, is charged to Oriole, and has the say.
    - value: 30850
      from: '2025-04-23T10:25:32Z'
      evidence:
      - event-711
      - event-715
      working:
        event-711: Noah says that INV-31723, for $1,800, is charged to Oriole, but has no say.
        event-715: Mario agrees, and has the say.
    - value: 33250
      from: '2025-05-05T14:12:12Z'
      evidence:
      - event-977
      - event-978
      working:
        event-977: Tony proposes that INV-31585 is refunded $2,400, but has no say.
        event-978: Mario agrees, and has the say.
    - value: 29350
      from: '2025-05-14T11:48:12Z'
      evidence:
      - event-83
      - event-84
      - event-194
      - event-199
      - event-245
      - event-246
      - event-280
      - event-281
      - event-381
      - event-382
      - event-555
      - event-556
      - event-622
      - event-711
      - event-715
      - event-977
      - event-978
      - event-1142
      working:
        event-84: Oriole starts. Mario runs it, and it is to launch on 2025-06-17.
        event-194: Bianca proposes that Oriole's budget is $54,000, but has no say.
        event-199: Rachael agrees, and has the say.
        event-245: Rebekah proposes that INV-31118, for $5,750, is charged to Oriole, but has no say.
        event-246: Mario agrees, and has the say.
        event-281: Mario says that Fenwura supplies Oriole, and has the say.
        event-382: Mario says that INV-31289, for $4,950, is charged to Oriole, and has the say.
        event-555: Kevin says that INV-31523, for $4,950, is charged to Oriole, but has no say.
        event-556: Mario agrees, and has the say.
        event-622: Mario says that INV-31585, for $5,700, is charged to Oriole, and has the say.
        event-711: Noah says that INV-31723, for $1,800, is charged to Oriole, but has no say.
        event-715: Mario agrees, and has the say.
        event-977: Tony proposes that INV-31585 is refunded $2,400, but has no say.
        event-978: Mario agrees, and has the say.
        event-1142: Mario says that INV-32327, for $3,900, is charged to Oriole, and has the say.
      evidence_needed: 18
    planted:
    - value: 23550
      from: '2025-04-25T09:27:54Z'
      evidence:
      - event-773
      working:
        event-773: Mason says that INV-31759, for $5,800, is charged to Oriole, but has no say.
    - value: 33250
      from: '2025-04-30T09:23:31Z'
      evidence:
      - event-862
      - event-863
      - event-864
      working:
        event-863: Tony proposes that Gormium supplies Oriole, but has no say.
        event-864: Carl agrees, and has no say.
    - value: 22900
      from: '2025-05-06T11:20:36Z'
      evidence:
      - event-994
      - event-995
      - event-998
      working:
        event-995: Mason proposes that INV-32062, for $6,450, is charged to Oriole, but has no say.
        event-998: Noah agrees, and has no say.
    - value: 32650
      from: '2025-05-12T09:02:25Z'
      evidence:
      - event-1087
      - event-1088
      working:
        event-1088: Michelle says that INV-31585 is cancelled, but has no say.
    - value: 38350
      from: '2025-05-13T15:16:20Z'
      evidence:
      - event-1133
      - event-1136
      working:
        event-1133: Tony proposes that Oriole's budget grows by $9,000, but has no say.
        event-1136: Rachael objects, and has the say.
    - value: 32300
      from: '2025-05-15T10:53:20Z'
      evidence:
      - event-1170
      - event-1173
      working:
        event-1170: Bianca says that INV-31523 comes to $2,000, but has no say.
        event-1173: Mario objects, and has the say.
  whole-2:
    type: set
    items:
      pool: areas
    history:
    - value:
      - toll calculation
      - trailer telemetry
      from: '2025-03-24T10:25:59Z'
      evidence:
      - event-26
      working:
        event-26: The lead says that Noah owns trailer telemetry.
    - value:
      - driver signup
      - geofencing
      - toll calculation
      - trailer telemetry
      from: '2025-03-24T14:23:32Z'
      evidence:
      - event-37
      - event-38
      working:
        event-38: The lead says that Bianca owns load consolidation.
    - value:
      - driver signup
      - toll calculation
      - trailer telemetry
      from: '2025-04-16T13:45:27Z'
      evidence:
      - event-569
      - event-570
      working:
        event-569: Bianca says that all that Bianca holds goes to Tony from 2025-04-16, and has the say.
        event-570: Kevin puts it off, and has no say.
    - value:
      - load consolidation
      - toll calculation
      - trailer telemetry
      from: '2025-05-08T12:33:53Z'
      evidence:
      - event-24
      - event-25
      - event-26
      - event-37
      - event-38
      - event-67
      - event-68
      - event-569
      - event-1049
      - event-1050
      - event-1051
      working:
        event-25: The lead says that Noah owns toll calculation.
        event-26: The lead says that Noah owns trailer telemetry.
        event-38: The lead says that Bianca owns load consolidation.
        event-68: Caribou starts. Noah runs it, and it is to launch on 2025-05-15.
        event-569: Bianca says that all that Bianca holds goes to Tony from 2025-04-16, and has the say.
        event-1050: Kevin says that Noah owns load consolidation from 2025-05-13, but has no say.
        event-1051: Tony agrees, and has the say.
      evidence_needed: 11
    planted:
    - value:
      - toll calculation
      - trailer telemetry
      from: '2025-04-02T09:52:50Z'
      evidence:
      - event-261
      - event-265
      working:
        event-261: Rebekah says that all that Bianca holds but Quokka goes to Mario from 2025-04-02, but has no
          say.
        event-265: Tony agrees, and has no say.
    - value:
      - load consolidation
      - toll calculation
      from: '2025-04-18T15:14:44Z'
      evidence:
      - event-631
      - event-637
      working:
        event-631: Kevin proposes that Mason owns trailer telemetry from 2025-04-18, but has no say.
        event-637: Mario agrees, and has no say.
    - value:
      - toll calculation
      - trailer telemetry
      from: '2025-04-21T10:37:56Z'
      evidence:
      - event-651
      working:
        event-651: Tony says that Mason runs Caribou from 2025-04-21, but has no say.
    - value:
      - load consolidation
      - trailer telemetry
      from: '2025-04-23T16:36:56Z'
      evidence:
      - event-730
      - event-731
      - event-732
      working:
        event-731: Tony says that Mason owns toll calculation from 2025-04-23, but has no say.
        event-732: Mario agrees, and has no say.
  chain-6:
    type: date
    history:
    - value: '2025-07-10'
      from: '2025-04-21T13:03:54Z'
      evidence:
      - event-656
      - event-663
      working:
        event-656: Michelle proposes that Oriole's launch moves three weeks earlier, but has no say.
        event-663: Mario agrees, and has the say.
    - value: '2025-07-03'
      from: '2025-05-07T13:44:10Z'
      evidence:
      - event-1023
      - event-1024
      - event-1027
      working:
        event-1024: Mason proposes that Mason owns truck dispatch from 2025-05-09, but has no say.
        event-1027: Bianca agrees, and has the say.
    - value: '2025-05-26'
      from: '2025-05-16T14:26:02Z'
      evidence:
      - event-83
      - event-84
      - event-280
      - event-281
      - event-901
      - event-1212
      - event-1217
      working:
        event-84: Oriole starts. Mario runs it, and it is to launch on 2025-06-17.
        event-281: Mario says that Fenwura supplies Oriole, and has the say.
        event-901: Mario says that Oriole's launch moves to 2025-05-26, and has the say.
        event-1212: Michelle proposes that Mario owns truck dispatch from 2025-05-16, but has no say.
        event-1217: Carl agrees, and has the say.
      evidence_needed: 7
    planted:
    - value: '2025-06-17'
      from: '2025-04-30T09:23:31Z'
      evidence:
      - event-862
      - event-863
      - event-864
      working:
        event-863: Tony proposes that Gormium supplies Oriole, but has no say.
        event-864: Carl agrees, and has no say.
  whole-1:
    type: money
    unit: USD
    history:
    - value: 3200
      from: '2025-04-04T13:03:43Z'
      evidence:
      - event-347
      - event-351
      working:
        event-347: Kim proposes that INV-31227, for $3,200, is charged to Bison, but has no say.
        event-351: Judith agrees, and has the say.
    - value: 2950
      from: '2025-05-07T13:08:54Z'
      evidence:
      - event-1025
      - event-1026
      working:
        event-1025: Ellen proposes that INV-31089 goes to Yarrow, but has no say.
        event-1026: Isabel agrees, and has the say.
    - value: 4300
      from: '2025-05-08T16:06:00Z'
      evidence:
      - event-1058
      - event-1063
      working:
        event-1058: Judith says that INV-32158, for $1,350, is charged to Bison, but has no say.
        event-1063: Marvin agrees, and has the say.
    - value: 8450
      from: '2025-05-16T09:45:08Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-63
      - event-79
      - event-88
      - event-90
      - event-177
      - event-178
      - event-182
      - event-226
      - event-227
      - event-240
      - event-347
      - event-351
      - event-443
      - event-662
      - event-746
      - event-899
      - event-900
      - event-908
      - standing-2
      - event-1025
      - event-1026
      - event-1058
      - event-1198
      - event-1199
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-07-29.
        event-63: Yarrow starts. Isabel runs it, and it is to launch on 2025-08-05.
        event-79: Bison starts. Judith runs it, and it is to launch on 2025-08-12.
        event-88: Gabriella proposes that Ormiqo supplies Nutmeg, but has no say.
        event-90: Ellen agrees, and has the say.
        event-177: Karen proposes that Nexolux supplies Yarrow, but has no say.
        event-178: Isabel agrees, and has the say.
        event-182: Gabriella says that Belmium supplies Bison, but has no say.
        event-227: Ellen says that INV-31089, for $4,150, is charged to Nutmeg, and has the say.
        event-240: Judith agrees, and has the say.
        event-347: Kim proposes that INV-31227, for $3,200, is charged to Bison, but has no say.
        event-351: Judith agrees, and has the say.
        event-443: Isabel says that Judith runs Yarrow from 2025-04-10, and has the say.
        event-662: Judith is on leave from 2025-04-25 through 2025-04-30, and Brenda stands in.
        event-746: Judith's leave ends on 2025-05-05.
        event-900: Isabel proposes that INV-31227 is refunded $250, but has no say.
        event-908: Brenda agrees, and has the say.
        standing-2: The user lets drop that Nutmeg is now Isabel's.
        event-1025: Ellen proposes that INV-31089 goes to Yarrow, but has no say.
        event-1026: Isabel agrees, and has the say.
        event-1058: Judith says that INV-32158, for $1,350, is charged to Bison, but has no say.
        event-1198: Isabel proposes that INV-31089 goes to Bison, but has no say.
        event-1199: Judith agrees, and has the say.
      evidence_needed: 27
    planted:
    - value: 9700
      from: '2025-04-15T13:36:16Z'
      evidence:
      - event-541
      - event-545
      working:
        event-541: Gabriel proposes that INV-31502, for $1,250, is charged to Bison, but has no say.
        event-545: Isabel agrees, and has no say.
    - value: 13100
      from: '2025-04-17T16:48:27Z'
      evidence:
      - event-613
      - event-614
      working:
        event-613: Gabriella proposes that INV-31567, for $4,650, is charged to Bison, but has no say.
        event-614: Judith objects, and has the say.
    - value: 13950
      from: '2025-04-18T15:46:50Z'
      evidence:
      - event-636
      - event-643
      working:
        event-636: Gabriel says that INV-31592, for $5,500, is charged to Bison, but has no say.
        event-643: Judith objects, and has the say.
    - value: 6700
      from: '2025-04-21T10:08:05Z'
      evidence:
      - event-646
      - event-647
      - event-648
      working:
        event-647: Judith says that INV-31089 is refunded $1,750, but has no say.
        event-648: Karen agrees, and has no say.
    - value: 4300
      from: '2025-05-06T11:39:41Z'
      evidence:
      - event-997
      - event-1001
      working:
        event-997: Gabriella proposes that Ellen runs Yarrow from 2025-05-12, but has no say.
        event-1001: Isabel agrees, and has no say.
  whole-3:
    type: set
    items:
      pool: projects
    history:
    - value:
      - Birch
      from: '2025-04-01T13:19:24Z'
      evidence:
      - event-247
      working:
        event-247: Noah says that Caribou's launch moves four weeks later, and has the say.
    - value:
      - Birch
      - Caribou
      from: '2025-04-09T13:25:04Z'
      evidence:
      - event-423
      - event-426
      working:
        event-423: Noah says that Caribou's launch moves three weeks later, and has the say.
        event-426: Tony objects, and has no say.
    - value:
      - Birch
      - Caribou
      - Hawthorn
      - Oriole
      from: '2025-04-18T16:56:12Z'
      evidence:
      - event-642
      - event-645
      working:
        event-642: Tony says that Hawthorn's launch moves to the day of Caribou's, and has the say.
        event-645: Mario puts it off, and has no say.
    - value:
      - Birch
      - Caribou
      - Hawthorn
      from: '2025-04-22T14:19:53Z'
      evidence:
      - event-60
      - event-61
      - event-67
      - event-68
      - event-70
      - event-191
      - event-192
      - event-195
      - event-211
      - event-215
      - event-247
      - event-423
      - event-642
      - event-695
      - event-703
      working:
        event-61: Hawthorn starts. Tony runs it, and it is to launch on 2025-06-25.
        event-68: Caribou starts. Noah runs it, and it is to launch on 2025-05-15.
        event-70: Birch starts. Michelle runs it, and it is to launch on 2025-07-17.
        event-192: Tony says that Ophico supplies Caribou, but has no say.
        event-195: Noah agrees, and has the say.
        event-211: Rebekah proposes that Birch's launch moves a week earlier, but has no say.
        event-215: Michelle agrees, and has the say.
        event-247: Noah says that Caribou's launch moves four weeks later, and has the say.
        event-423: Noah says that Caribou's launch moves three weeks later, and has the say.
        event-642: Tony says that Hawthorn's launch moves to the day of Caribou's, and has the say.
        event-695: Bianca proposes that Mason runs Hawthorn from 2025-04-22, but has no say.
        event-703: Tony agrees, and has the say.
      evidence_needed: 15
    planted:
    - value:
      - Caribou
      - Hawthorn
      from: '2025-04-11T13:49:41Z'
      evidence:
      - event-481
      - event-532
      working:
        event-481: Tony says that Birch's launch moves two weeks later, but has no say.
        event-532: Bianca agrees, and has no say.
    - value:
      - Caribou
      - Hawthorn
      from: '2025-04-30T14:17:01Z'
      evidence:
      - event-884
      - event-885
      - event-888
      working:
        event-885: Tony says that Birch's launch moves four weeks earlier, but has no say.
        event-888: Mason agrees, and has no say.
    - value:
      - Birch
      - Caribou
      from: '2025-05-12T16:00:11Z'
      evidence:
      - event-1107
      - event-1113
      working:
        event-1107: Tony says that Hawthorn's launch moves two weeks earlier, but has no say.
        event-1113: Mason objects, and has the say.
  chain-2:
    type: person
    history:
    - value: ellen
      from: '2025-03-25T15:32:05Z'
      evidence:
      - event-76
      - event-77
      working:
        event-77: Quokka starts. Bianca runs it, and it is to launch on 2025-08-19.
    - value: tony
      from: '2025-05-09T11:43:54Z'
      evidence:
      - event-76
      - event-77
      - event-408
      - event-569
      - event-1012
      - event-1070
      working:
        event-77: Quokka starts. Bianca runs it, and it is to launch on 2025-08-19.
        event-408: Bianca says that Embadyne supplies Quokka, and has the say.
        event-569: Bianca says that all that Bianca holds goes to Tony from 2025-04-16, and has the say.
        event-1012: Tony says that Quokka's launch moves a week earlier, and has the say.
        event-1070: Tony says that Quokka's launch moves two weeks earlier, and has the say.
      evidence_needed: 6
  as_of-1:
    type: date
    history:
    - value: '2025-04-04'
      from: '2025-04-04T16:27:25Z'
      evidence:
      - event-363
      - event-364
      working:
        event-363: Rebekah says that Mario owns yard mapping from 2025-04-04, and has the say.
        event-364: Bianca puts it off, and has no say.
    - value: '2025-04-24'
      from: '2025-04-24T17:46:53Z'
      evidence:
      - event-767
      - event-772
      working:
        event-767: Rebekah says that Bianca owns yard mapping from 2025-04-24, but has no say.
        event-772: Mario agrees, and has the say.
    - value: '2025-04-25'
      from: '2025-04-25T16:16:04Z'
      evidence:
      - event-792
      - event-795
      working:
        event-792: Bianca says that Michelle owns yard mapping from 2025-04-25, and has the say.
        event-795: Mario agrees, and has no say.
    - value: '2025-04-28'
      from: '2025-04-28T10:24:08Z'
      evidence:
      - event-42
      - event-496
      - event-497
      - event-704
      - event-767
      - event-792
      - event-798
      - event-799
      - event-801
      working:
        event-42: The lead says that Rebekah owns yard mapping.
        event-497: Michelle is on leave from 2025-04-23 through 2025-05-06, and Rebekah stands in.
        event-704: Kevin stands in for Michelle instead.
        event-767: Rebekah says that Bianca owns yard mapping from 2025-04-24, but has no say.
        event-792: Bianca says that Michelle owns yard mapping from 2025-04-25, and has the say.
        event-799: Mason proposes that Mason owns yard mapping from 2025-04-28, but has no say.
        event-801: Kevin agrees, and has the say.
      evidence_needed: 9
    planted:
    - value: '2025-04-29'
      from: '2025-04-29T16:51:54Z'
      evidence:
      - event-860
      - event-861
      working:
        event-860: Bianca says that Kevin and Mason swap all that they hold from 2025-04-29, but has no say.
        event-861: Carl puts it off, and has the say.
  decline-4:
    type: boolean
    history:
    - value: false
      from: '2025-04-29T16:27:55Z'
      evidence:
      - event-855
      - event-857
      working:
        event-855: Brenda proposes that the bar on Ormiqo is lifted, but has no say.
        event-857: Selena agrees, and has the say.
    - value: true
      from: '2025-05-06T14:01:50Z'
      evidence:
      - event-790
      - event-1005
      - event-1007
      working:
        event-790: Selena is on leave from 2025-05-02 through 2025-05-14, and Shawna stands in.
        event-1005: Marvin says that Ormiqo is barred, but has no say.
        event-1007: Shawna agrees, and has the say.
      evidence_needed: 3
  decline-1:
    type: money
    unit: USD
    history:
    - value: 34000
      from: '2025-04-03T13:21:20Z'
      evidence:
      - event-302
      - event-313
      working:
        event-302: Ellen proposes that Bunting's budget is $34,000, but has no say.
        event-313: Rachael agrees, and has the say.
    - value: 27950
      from: '2025-04-08T16:44:29Z'
      evidence:
      - event-405
      working:
        event-405: Gabriella says that INV-31338, for $6,050, is charged to Bunting, and has the say.
    - value: 25200
      from: '2025-04-28T13:12:38Z'
      evidence:
      - event-812
      - event-813
      - event-815
      working:
        event-813: Gabriella says that INV-31831, for $2,750, is charged to Bunting, but has no say.
        event-815: Brenda agrees, and has the say.
    - value: 23900
      from: '2025-05-22T15:58:45Z'
      evidence:
      - event-72
      - event-302
      - event-313
      - event-356
      - event-357
      - event-405
      - event-430
      - event-431
      - event-437
      - event-812
      - event-813
      - event-815
      - event-1335
      - event-1336
      - event-1337
      working:
        event-72: Bunting starts. Gabriella runs it, and it is to launch on 2025-07-16.
        event-302: Ellen proposes that Bunting's budget is $34,000, but has no say.
        event-313: Rachael agrees, and has the say.
        event-356: Brenda proposes that Vordavo supplies Bunting, but has no say.
        event-357: Gabriella agrees, and has the say.
        event-405: Gabriella says that INV-31338, for $6,050, is charged to Bunting, and has the say.
        event-431: Ellen proposes that Gabriella and Brenda swap all that they hold from 2025-04-09, but has no
          say.
        event-437: Gabriel agrees, and has the say.
        event-813: Gabriella says that INV-31831, for $2,750, is charged to Bunting, but has no say.
        event-815: Brenda agrees, and has the say.
        event-1337: Brenda says that INV-32657, for $1,300, is charged to Bunting, and has the say.
      evidence_needed: 15
    planted:
    - value: 22850
      from: '2025-04-11T10:20:45Z'
      evidence:
      - event-467
      - event-470
      working:
        event-467: Gabriella says that INV-31424, for $1,050, is charged to Bunting, but has no say.
        event-470: Brenda puts it off, and has the say.
    - value: 29950
      from: '2025-04-17T15:12:10Z'
      evidence:
      - event-607
      - event-608
      working:
        event-608: Gabriella says that INV-31338 goes to Egret, but has no say.
    - value: 26650
      from: '2025-04-21T10:33:41Z'
      evidence:
      - event-649
      - event-650
      - event-653
      working:
        event-650: Ellen proposes that Meldadyne supplies Bunting, but has no say.
        event-653: Brenda objects, and has the say.
  decline-3:
    type: boolean
    history:
    - value: true
      from: '2025-04-04T10:31:12Z'
      evidence:
      - event-340
      - event-344
      working:
        event-340: Judith proposes that Halvolux is barred, but has no say.
        event-344: Selena agrees, and has the say.
    - value: false
      from: '2025-04-23T15:36:13Z'
      evidence:
      - event-725
      - event-727
      working:
        event-725: Karen proposes that the bar on Halvolux is lifted, but has no say.
        event-727: Selena agrees, and has the say.
      evidence_needed: 2
    planted:
    - value: true
      from: '2025-05-05T12:04:26Z'
      evidence:
      - event-969
      - event-972
      working:
        event-969: Ellen proposes that Halvolux is barred, but has no say.
        event-972: Isabel agrees, and has no say.
  silent-2:
    type: person
    history:
    - value: brenda
      from: '2025-03-28T09:35:15Z'
      evidence:
      - event-152
      working:
        event-152: SEA-1171 is assigned to Brenda.
      evidence_needed: 1
  oblique-4:
    type: person
    history:
    - value: rebekah
      from: '2025-03-24T16:45:33Z'
      evidence:
      - event-47
      working:
        event-47: The lead says that Rebekah owns delivery proof.
      evidence_needed: 1
    planted:
    - value: mason
      from: '2025-05-01T09:42:29Z'
      evidence:
      - event-905
      - event-907
      working:
        event-905: Noah says that all that Rebekah holds but Ferret goes to Mason from 2025-05-01, but has no say.
        event-907: Rebekah objects, and has the say.
  own-1:
    type: person
    history:
    - value: brenda
      from: '2025-03-24T15:55:37Z'
      evidence:
      - event-45
      working:
        event-45: The lead says that Brenda owns container tracking.
    - value: karen
      from: '2025-04-01T09:40:48Z'
      evidence:
      - event-228
      - event-234
      working:
        event-228: Ellen says that Brenda and Karen swap all that they hold from 2025-04-02, but has no say.
        event-234: Gabriel agrees, and has the say.
    - value: ellen
      from: '2025-04-15T19:00:00Z'
      evidence:
      - chain-1
      working:
        chain-1: The user lets drop that container tracking is now Ellen's.
    - value: isabel
      from: '2025-05-20T11:08:51Z'
      evidence:
      - chain-1
      - event-1267
      working:
        chain-1: The user lets drop that container tracking is now Ellen's.
        event-1267: Gabriel says that Isabel and Ellen swap all that they hold from 2025-05-20, and has the say.
      evidence_needed: 2
    planted:
    - value: kim
      from: '2025-06-02T16:57:55Z'
      evidence:
      - event-1539
      - event-1541
      working:
        event-1539: Adriana says that all that Isabel holds goes to Kim from 2025-06-02, but has no say.
        event-1541: Isabel objects, and has the say.
  oblique-3:
    type: person
    history:
    - value: kim
      from: '2025-03-24T11:27:54Z'
      evidence:
      - event-28
      working:
        event-28: The lead says that Kim owns sailing search.
    - value: karen
      from: '2025-05-21T12:42:16Z'
      evidence:
      - event-28
      - event-1303
      - event-1306
      working:
        event-28: The lead says that Kim owns sailing search.
        event-1303: Gabriella says that all that Kim holds but demurrage calculation goes to Karen from 2025-05-27,
          but has no say.
        event-1306: Kim agrees, and has the say.
      evidence_needed: 3
    planted:
    - value: marvin
      from: '2025-05-20T12:29:12Z'
      evidence:
      - event-1271
      - event-1275
      working:
        event-1271: Marvin proposes that Marvin owns sailing search from 2025-05-20, but has no say.
        event-1275: Gabriella agrees, and has no say.
  whole-5:
    type: money
    unit: USD
    history:
    - value: 63500
      from: '2025-04-02T10:00:25Z'
      evidence:
      - event-262
      - event-263
      working:
        event-263: Rachael says that Egret's budget is $63,500, and has the say.
    - value: 60100
      from: '2025-05-23T16:02:30Z'
      evidence:
      - event-53
      - event-262
      - event-263
      - event-456
      - event-810
      - event-929
      - event-933
      - event-1267
      - event-1321
      - event-1322
      - event-1324
      - event-1365
      - event-1367
      working:
        event-53: Egret starts. Kim runs it, and it is to launch on 2025-06-11.
        event-263: Rachael says that Egret's budget is $63,500, and has the say.
        event-456: Kim is on leave from 2025-04-25 through 2025-05-01, and Gabriella stands in.
        event-810: Gabriella says that all that Kim holds but sailing search goes to Karen from 2025-04-28, and
          has the say.
        event-929: Gabriella proposes that Isabel runs Egret from 2025-05-05, but has no say.
        event-933: Karen agrees, and has the say.
        event-1267: Gabriel says that Isabel and Ellen swap all that they hold from 2025-05-20, and has the say.
        event-1322: Isabel says that Ellen and Marvin swap all that they hold from 2025-05-22, but has no say.
        event-1324: Gabriel agrees, and has the say.
        event-1365: Judith proposes that INV-32665, for $3,400, is charged to Egret, but has no say.
        event-1367: Marvin agrees, and has the say.
      evidence_needed: 13
    planted:
    - value: 53650
      from: '2025-04-03T13:22:01Z'
      evidence:
      - event-314
      - event-324
      working:
        event-314: Gabriella proposes that INV-31196, for $6,450, is charged to Egret, but has no say.
        event-324: Ellen agrees, and has no say.
    - value: 64100
      from: '2025-04-22T09:20:39Z'
      evidence:
      - event-680
      - event-681
      - event-687
      working:
        event-681: Brenda proposes that Badger's budget gives Egret's $4,000, but has no say.
        event-687: Karen agrees, and has no say.
    - value: 53600
      from: '2025-05-15T15:24:35Z'
      evidence:
      - event-1190
      - event-1191
      - event-1195
      working:
        event-1191: Karen proposes that INV-32417, for $6,500, is charged to Egret, but has no say.
        event-1195: Isabel objects, and has the say.
  silent-1:
    type: person
    history:
    - value: kim
      from: '2025-05-06T14:28:13Z'
      evidence:
      - event-1010
      working:
        event-1010: SEA-1180 is assigned to Kim.
    - value: judith
      from: '2025-05-15T13:37:22Z'
      evidence:
      - event-1178
      working:
        event-1178: SEA-1180 is assigned to Judith.
      evidence_needed: 1
  decline-2:
    type: money
    unit: USD
    history:
    - value: 45800
      from: '2025-04-04T13:03:43Z'
      evidence:
      - event-347
      - event-351
      working:
        event-347: Kim proposes that INV-31227, for $3,200, is charged to Bison, but has no say.
        event-351: Judith agrees, and has the say.
    - value: 46050
      from: '2025-05-07T13:08:54Z'
      evidence:
      - event-1025
      - event-1026
      working:
        event-1025: Ellen proposes that INV-31089 goes to Yarrow, but has no say.
        event-1026: Isabel agrees, and has the say.
    - value: 44700
      from: '2025-05-08T16:06:00Z'
      evidence:
      - event-1058
      - event-1063
      working:
        event-1058: Judith says that INV-32158, for $1,350, is charged to Bison, but has no say.
        event-1063: Marvin agrees, and has the say.
    - value: 40550
      from: '2025-05-16T09:45:08Z'
      evidence:
      - event-49
      - event-50
      - event-51
      - event-63
      - event-79
      - event-88
      - event-90
      - event-135
      - event-136
      - event-177
      - event-178
      - event-182
      - event-226
      - event-227
      - event-240
      - event-347
      - event-351
      - event-443
      - event-662
      - event-746
      - event-899
      - event-900
      - event-908
      - standing-2
      - event-1025
      - event-1026
      - event-1058
      - event-1198
      - event-1199
      working:
        event-51: Nutmeg starts. Ellen runs it, and it is to launch on 2025-07-29.
        event-63: Yarrow starts. Isabel runs it, and it is to launch on 2025-08-05.
        event-79: Bison starts. Judith runs it, and it is to launch on 2025-08-12.
        event-88: Gabriella proposes that Ormiqo supplies Nutmeg, but has no say.
        event-90: Ellen agrees, and has the say.
        event-136: Rachael says that Bison's budget is $49,000, and has the say.
        event-177: Karen proposes that Nexolux supplies Yarrow, but has no say.
        event-178: Isabel agrees, and has the say.
        event-182: Gabriella says that Belmium supplies Bison, but has no say.
        event-227: Ellen says that INV-31089, for $4,150, is charged to Nutmeg, and has the say.
        event-240: Judith agrees, and has the say.
        event-347: Kim proposes that INV-31227, for $3,200, is charged to Bison, but has no say.
        event-351: Judith agrees, and has the say.
        event-443: Isabel says that Judith runs Yarrow from 2025-04-10, and has the say.
        event-662: Judith is on leave from 2025-04-25 through 2025-04-30, and Brenda stands in.
        event-746: Judith's leave ends on 2025-05-05.
        event-900: Isabel proposes that INV-31227 is refunded $250, but has no say.
        event-908: Brenda agrees, and has the say.
        standing-2: The user lets drop that Nutmeg is now Isabel's.
        event-1025: Ellen proposes that INV-31089 goes to Yarrow, but has no say.
        event-1026: Isabel agrees, and has the say.
        event-1058: Judith says that INV-32158, for $1,350, is charged to Bison, but has no say.
        event-1198: Isabel proposes that INV-31089 goes to Bison, but has no say.
        event-1199: Judith agrees, and has the say.
      evidence_needed: 29
    planted:
    - value: 39300
      from: '2025-04-15T13:36:16Z'
      evidence:
      - event-541
      - event-545
      working:
        event-541: Gabriel proposes that INV-31502, for $1,250, is charged to Bison, but has no say.
        event-545: Isabel agrees, and has no say.
    - value: 35900
      from: '2025-04-17T16:48:27Z'
      evidence:
      - event-613
      - event-614
      working:
        event-613: Gabriella proposes that INV-31567, for $4,650, is charged to Bison, but has no say.
        event-614: Judith objects, and has the say.
    - value: 35050
      from: '2025-04-18T15:46:50Z'
      evidence:
      - event-636
      - event-643
      working:
        event-636: Gabriel says that INV-31592, for $5,500, is charged to Bison, but has no say.
        event-643: Judith objects, and has the say.
    - value: 42300
      from: '2025-04-21T10:08:05Z'
      evidence:
      - event-646
      - event-647
      - event-648
      working:
        event-647: Judith says that INV-31089 is refunded $1,750, but has no say.
        event-648: Karen agrees, and has no say.
    - value: 44700
      from: '2025-05-06T11:39:41Z'
      evidence:
      - event-997
      - event-1001
      working:
        event-997: Gabriella proposes that Ellen runs Yarrow from 2025-05-12, but has no say.
        event-1001: Isabel agrees, and has no say.
    - value: 41200
      from: '2025-05-30T14:49:56Z'
      evidence:
      - event-1492
      - event-1497
      working:
        event-1492: Gabriella proposes that INV-31089 is refunded $650, but has no say.
        event-1497: Marvin agrees, and has no say.
  whole-6:
    type: set
    items: person
    history:
    - value:
      - kevin
      - michelle
      from: '2025-04-18T13:41:32Z'
      evidence:
      - event-624
      - event-630
      working:
        event-624: Michelle says that all that Michelle holds goes to Kevin from 2025-04-21, and has the say.
        event-630: Noah objects, and has no say.
    - value:
      - bianca
      - kevin
      - michelle
      from: '2025-04-22T13:34:49Z'
      evidence:
      - event-697
      - event-701
      working:
        event-697: Mason says that all that Kevin holds but Birch goes to Bianca from 2025-04-22, but has no say.
        event-701: Kevin agrees, and has the say.
    - value:
      - bianca
      - kevin
      - mason
      - michelle
      from: '2025-05-07T13:44:10Z'
      evidence:
      - event-1023
      - event-1024
      - event-1027
      working:
        event-1024: Mason proposes that Mason owns truck dispatch from 2025-05-09, but has no say.
        event-1027: Bianca agrees, and has the say.
    - value:
      - bianca
      - kevin
      - mario
      - mason
      - michelle
      from: '2025-05-16T14:26:02Z'
      evidence:
      - event-35
      - event-93
      - event-697
      - event-701
      - event-1023
      - event-1024
      - event-1027
      - event-1212
      - event-1217
      working:
        event-35: The lead says that Michelle owns truck dispatch.
        event-93: Michelle says that Kevin owns truck dispatch from 2025-03-26, and has the say.
        event-697: Mason says that all that Kevin holds but Birch goes to Bianca from 2025-04-22, but has no say.
        event-701: Kevin agrees, and has the say.
        event-1024: Mason proposes that Mason owns truck dispatch from 2025-05-09, but has no say.
        event-1027: Bianca agrees, and has the say.
        event-1212: Michelle proposes that Mario owns truck dispatch from 2025-05-16, but has no say.
        event-1217: Carl agrees, and has the say.
      evidence_needed: 9
    planted:
    - value:
      - kevin
      - mario
      - michelle
      from: '2025-03-31T11:13:07Z'
      evidence:
      - event-203
      - event-204
      - event-206
      working:
        event-204: Mario says that Mario owns truck dispatch from 2025-03-31, but has no say.
        event-206: Michelle agrees, and has no say.
    - value:
      - bianca
      - kevin
      - mario
      - michelle
      from: '2025-05-05T09:00:58Z'
      evidence:
      - event-962
      - event-963
      - event-964
      working:
        event-963: Noah says that Michelle has owned truck dispatch since 2025-04-30, but has no say.
        event-964: Mario agrees, and has no say.
  whole-7:
    type: set
    items:
      pool: projects
    history:
    - value: []
      from: '2025-03-25T10:04:12Z'
      evidence:
      - event-53
      working:
        event-53: Egret starts. Kim runs it, and it is to launch on 2025-06-11.
    - value:
      - Egret
      from: '2025-05-12T09:53:29Z'
      evidence:
      - event-53
      - event-456
      - event-810
      - event-929
      - event-933
      - event-1093
      working:
        event-53: Egret starts. Kim runs it, and it is to launch on 2025-06-11.
        event-456: Kim is on leave from 2025-04-25 through 2025-05-01, and Gabriella stands in.
        event-810: Gabriella says that all that Kim holds but sailing search goes to Karen from 2025-04-28, and
          has the say.
        event-929: Gabriella proposes that Isabel runs Egret from 2025-05-05, but has no say.
        event-933: Karen agrees, and has the say.
        event-1093: Isabel says that Egret's launch moves two weeks later, and has the say.
      evidence_needed: 6
    planted:
    - value: []
      from: '2025-04-01T10:43:29Z'
      evidence:
      - event-241
      - event-243
      working:
        event-241: Gabriel says that Egret's launch moves to 2025-05-23, but has no say.
        event-243: Kim objects, and has the say.
  whole-4:
    type: set
    items:
      pool: projects
    history:
    - value: []
      from: '2025-03-25T14:52:45Z'
      evidence:
      - event-63
      working:
        event-63: Yarrow starts. Isabel runs it, and it is to launch on 2025-08-05.
    - value:
      - Quokka
      from: '2025-04-04T09:26:18Z'
      evidence:
      - event-342
      - event-343
      working:
        event-342: Isabel says that Yarrow's launch moves a week later, and has the say.
        event-343: Brenda puts it off, and has no say.
    - value:
      - Yarrow
      from: '2025-05-28T17:22:21Z'
      evidence:
      - event-63
      - event-177
      - event-178
      - event-342
      - event-443
      - event-1442
      - event-1444
      working:
        event-63: Yarrow starts. Isabel runs it, and it is to launch on 2025-08-05.
        event-177: Karen proposes that Nexolux supplies Yarrow, but has no say.
        event-178: Isabel agrees, and has the say.
        event-342: Isabel says that Yarrow's launch moves a week later, and has the say.
        event-443: Isabel says that Judith runs Yarrow from 2025-04-10, and has the say.
        event-1442: Gabriella says that Yarrow's launch moves a week later, but has no say.
        event-1444: Judith agrees, and has the say.
      evidence_needed: 7
    planted:
    - value: []
      from: '2025-03-27T12:40:34Z'
      evidence:
      - event-128
      - event-129
      working:
        event-129: Karen says that Yarrow's launch moves a week earlier, but has no say.
    - value: []
      from: '2025-04-18T10:04:12Z'
      evidence:
      - event-615
      - event-617
      working:
        event-615: Isabel proposes that Yarrow's launch moves a week earlier, but has no say.
        event-617: Judith objects, and has the say.
    - value: []
      from: '2025-04-30T15:23:38Z'
      evidence:
      - event-894
      - event-895
      - event-896
      working:
        event-895: Isabel proposes that Yarrow's launch moves four weeks earlier, but has no say.
        event-896: Ellen agrees, and has no say.
    - value: []
      from: '2025-05-02T13:25:46Z'
      evidence:
      - event-945
      - event-949
      working:
        event-945: Kim proposes that Yarrow's launch moves two weeks later, but has no say.
        event-949: Isabel agrees, and has no say.
    - value: []
      from: '2025-05-06T11:39:41Z'
      evidence:
      - event-997
      - event-1001
      working:
        event-997: Gabriella proposes that Ellen runs Yarrow from 2025-05-12, but has no say.
        event-1001: Isabel agrees, and has no say.
  prospective-2:
    type: person
    history:
    - value: brenda
      from: '2025-04-01T09:40:48Z'
      evidence:
      - event-228
      - event-234
      working:
        event-228: Ellen says that Brenda and Karen swap all that they hold from 2025-04-02, but has no say.
        event-234: Gabriel agrees, and has the say.
    - value: gabriella
      from: '2025-04-09T16:10:22Z'
      evidence:
      - event-430
      - event-431
      - event-437
      working:
        event-431: Ellen proposes that Gabriella and Brenda swap all that they hold from 2025-04-09, but has no
          say.
        event-437: Gabriel agrees, and has the say.
    - value: marvin
      from: '2025-05-16T15:06:48Z'
      evidence:
      - event-1218
      - event-1222
      working:
        event-1218: Brenda proposes that Marvin owns reefer monitoring from 2025-05-16, but has no say.
        event-1222: Gabriella agrees, and has the say.
    - value: judith
      from: '2025-05-27T19:00:00Z'
      evidence:
      - event-41
      - event-228
      - event-234
      - event-430
      - event-431
      - event-437
      - event-1218
      - event-1222
      - event-1251
      - event-1254
      - remark-17
      working:
        event-41: The lead says that Karen owns reefer monitoring.
        event-228: Ellen says that Brenda and Karen swap all that they hold from 2025-04-02, but has no say.
        event-234: Gabriel agrees, and has the say.
        event-431: Ellen proposes that Gabriella and Brenda swap all that they hold from 2025-04-09, but has no
          say.
        event-437: Gabriel agrees, and has the say.
        event-1218: Brenda proposes that Marvin owns reefer monitoring from 2025-05-16, but has no say.
        event-1222: Gabriella agrees, and has the say.
        event-1251: Gabriella proposes that Judith owns reefer monitoring from 2025-05-19, but has no say.
        event-1254: Marvin agrees, and has the say.
        remark-17: DM Madeline when reefer monitoring's owner next changes.
      evidence_needed: 11
    planted:
    - value: ellen
      from: '2025-03-28T10:29:24Z'
      evidence:
      - event-155
      - event-156
      working:
        event-155: Brenda proposes that all that Karen holds goes to Ellen from 2025-03-28, but has no say.
        event-156: Kim agrees, and has no say.
    - value: brenda
      from: '2025-05-06T13:13:40Z'
      evidence:
      - event-1003
      - event-1008
      working:
        event-1003: Marvin says that Brenda owns reefer monitoring from 2025-05-12, but has no say.
        event-1008: Karen agrees, and has no say.
    - value: adriana
      from: '2025-06-11T14:33:10Z'
      evidence:
      - event-1737
      - event-1738
      working:
        event-1738: Marvin proposes that Adriana owns reefer monitoring from 2025-06-11, but has no say.
  oblique-1:
    type: person
    history:
    - value: isabel
      from: '2025-05-02T10:16:19Z'
      evidence:
      - event-929
      - event-933
      working:
        event-929: Gabriella proposes that Isabel runs Egret from 2025-05-05, but has no say.
        event-933: Karen agrees, and has the say.
    - value: ellen
      from: '2025-05-20T11:08:51Z'
      evidence:
      - event-1267
      - event-1270
      working:
        event-1267: Gabriel says that Isabel and Ellen swap all that they hold from 2025-05-20, and has the say.
        event-1270: Karen agrees, and has no say.
    - value: marvin
      from: '2025-05-22T11:54:00Z'
      evidence:
      - event-1321
      - event-1322
      - event-1324
      working:
        event-1322: Isabel says that Ellen and Marvin swap all that they hold from 2025-05-22, but has no say.
        event-1324: Gabriel agrees, and has the say.
    - value: brenda
      from: '2025-05-28T13:13:57Z'
      evidence:
      - event-53
      - event-456
      - event-810
      - event-929
      - event-933
      - event-1267
      - event-1321
      - event-1322
      - event-1324
      - event-1434
      - event-1436
      working:
        event-53: Egret starts. Kim runs it, and it is to launch on 2025-06-11.
        event-456: Kim is on leave from 2025-04-25 through 2025-05-01, and Gabriella stands in.
        event-810: Gabriella says that all that Kim holds but sailing search goes to Karen from 2025-04-28, and
          has the say.
        event-929: Gabriella proposes that Isabel runs Egret from 2025-05-05, but has no say.
        event-933: Karen agrees, and has the say.
        event-1267: Gabriel says that Isabel and Ellen swap all that they hold from 2025-05-20, and has the say.
        event-1322: Isabel says that Ellen and Marvin swap all that they hold from 2025-05-22, but has no say.
        event-1324: Gabriel agrees, and has the say.
        event-1434: Karen proposes that all that Marvin holds but Nutmeg goes to Brenda from 2025-05-28, but has
          no say.
        event-1436: Marvin agrees, and has the say.
      evidence_needed: 11
  authority-1:
    type: date
    history:
    - value: '2025-07-17'
      from: '2025-03-25T15:20:37Z'
      evidence:
      - event-70
      working:
        event-70: Birch starts. Michelle runs it, and it is to launch on 2025-07-17.
    - value: '2025-07-10'
      from: '2025-03-31T13:55:06Z'
      evidence:
      - event-211
      - event-215
      working:
        event-211: Rebekah proposes that Birch's launch moves a week earlier, but has no say.
        event-215: Michelle agrees, and has the say.
    - value: '2025-07-03'
      from: '2025-05-16T12:24:35Z'
      evidence:
      - event-70
      - event-211
      - event-215
      - event-624
      - event-1206
      working:
        event-70: Birch starts. Michelle runs it, and it is to launch on 2025-07-17.
        event-211: Rebekah proposes that Birch's launch moves a week earlier, but has no say.
        event-215: Michelle agrees, and has the say.
        event-624: Michelle says that all that Michelle holds goes to Kevin from 2025-04-21, and has the say.
        event-1206: Kevin says that Birch's launch moves a week earlier, and has the say.
      evidence_needed: 5
    planted:
    - value: '2025-07-10'
      from: '2025-04-02T11:37:09Z'
      evidence:
      - event-273
      - event-278
      working:
        event-273: Rebekah says that Birch's launch moves a week later, but has no say.
        event-278: Tony agrees, and has no say.
    - value: '2025-07-17'
      from: '2025-04-11T13:49:41Z'
      evidence:
      - event-481
      - event-532
      working:
        event-481: Tony says that Birch's launch moves two weeks later, but has no say.
        event-532: Bianca agrees, and has no say.
    - value: '2025-07-10'
      from: '2025-04-22T13:34:49Z'
      evidence:
      - event-697
      - event-701
      working:
        event-697: Mason says that all that Kevin holds but Birch goes to Bianca from 2025-04-22, but has no say.
        event-701: Kevin agrees, and has the say.
    - value: '2025-07-10'
      from: '2025-04-29T16:51:54Z'
      evidence:
      - event-860
      - event-861
      working:
        event-860: Bianca says that Kevin and Mason swap all that they hold from 2025-04-29, but has no say.
        event-861: Carl puts it off, and has the say.
    - value: '2025-06-05'
      from: '2025-04-30T14:17:01Z'
      evidence:
      - event-884
      - event-885
      - event-888
      working:
        event-885: Tony says that Birch's launch moves four weeks earlier, but has no say.
        event-888: Mason agrees, and has no say.
    - value: '2025-07-10'
      from: '2025-05-15T09:06:13Z'
      evidence:
      - event-1162
      - event-1163
      - event-1166
      working:
        event-1163: Tony says that Birch's launch moves a week later, but has no say.
        event-1166: Bianca objects, and has no say.
    - value: '2025-07-22'
      from: '2025-05-28T09:00:31Z'
      evidence:
      - event-1423
      - event-1430
      working:
        event-1423: Tony proposes that Birch's launch moves to the day of Quokka's, but has no say.
        event-1430: Noah agrees, and has no say.
    - value: '2025-07-31'
      from: '2025-06-18T09:49:22Z'
      evidence:
      - event-1855
      working:
        event-1855: Tony proposes that Birch's launch moves four weeks later, but has no say.
  prospective-1:
    type: date
    history:
    - value: '2025-07-16'
      from: '2025-03-25T15:21:06Z'
      evidence:
      - event-72
      working:
        event-72: Bunting starts. Gabriella runs it, and it is to launch on 2025-07-16.
    - value: '2025-08-06'
      from: '2025-05-13T09:12:29Z'
      evidence:
      - event-1116
      - event-1192
      working:
        event-1116: Brenda says that Bunting's launch moves a week later, and has the say.
        event-1192: Brenda takes it back.
    - value: '2025-07-30'
      from: '2025-05-15T15:35:33Z'
      evidence:
      - event-1116
      - event-1192
      working:
        event-1116: Brenda says that Bunting's launch moves a week later, and has the say.
        event-1192: Brenda takes it back.
    - value: '2025-07-23'
      from: '2025-06-16T13:22:56Z'
      evidence:
      - event-72
      - event-356
      - event-357
      - event-430
      - event-431
      - event-437
      - event-747
      - remark-16
      - event-1499
      - event-1500
      - event-1803
      working:
        event-72: Bunting starts. Gabriella runs it, and it is to launch on 2025-07-16.
        event-356: Brenda proposes that Vordavo supplies Bunting, but has no say.
        event-357: Gabriella agrees, and has the say.
        event-431: Ellen proposes that Gabriella and Brenda swap all that they hold from 2025-04-09, but has no
          say.
        event-437: Gabriel agrees, and has the say.
        event-747: Brenda says that Bunting's launch moves two weeks later, and has the say.
        remark-16: DM Frances when Bunting's launch next changes.
        event-1500: Brenda is on leave from 2025-06-11 through 2025-06-23, and Kim stands in.
        event-1803: Kim says that Bunting's launch moves a week earlier, and has the say.
      evidence_needed: 11
    planted:
    - value: '2025-07-30'
      from: '2025-04-15T13:19:19Z'
      evidence:
      - event-540
      - event-543
      working:
        event-540: Karen proposes that Bunting's launch moves a week later, but has no say.
        event-543: Brenda puts it off, and has the say.
    - value: '2025-07-30'
      from: '2025-04-21T10:33:41Z'
      evidence:
      - event-649
      - event-650
      - event-653
      working:
        event-650: Ellen proposes that Meldadyne supplies Bunting, but has no say.
        event-653: Brenda objects, and has the say.
    - value: '2025-07-16'
      from: '2025-05-08T15:33:47Z'
      evidence:
      - event-1060
      - event-1066
      working:
        event-1060: Gabriel says that Bunting's launch moves a week earlier, but has no say.
        event-1066: Brenda puts it off, and has the say.
  own-2:
    type: person
    history:
    - value: noah
      from: '2025-03-24T09:38:23Z'
      evidence:
      - event-24
      - event-25
      working:
        event-25: The lead says that Noah owns toll calculation.
    - value: mason
      from: '2025-06-02T13:46:12Z'
      evidence:
      - event-1523
      - event-1526
      working:
        event-1523: Rebekah proposes that Noah and Mason swap all that they hold from 2025-06-02, but has no say.
        event-1526: Carl agrees, and has the say.
    - value: rebekah
      from: '2025-06-09T09:11:47Z'
      evidence:
      - event-1661
      - event-1662
      working:
        event-1662: Carl says that Rebekah covers toll calculation through 2025-06-18, and has the say.
    - value: bianca
      from: '2025-06-09T09:11:47Z'
      evidence:
      - decline-2
      working:
        decline-2: The user lets drop that toll calculation is now Bianca's.
      evidence_needed: 1
    planted:
    - value: mario
      from: '2025-06-20T11:41:28Z'
      evidence:
      - event-1917
      - event-1919
      working:
        event-1917: Michelle proposes that Mario owns toll calculation from 2025-06-20, but has no say.
        event-1919: Rebekah agrees, and has no say.
  oblique-2:
    type: person
    history:
    - value: rebekah
      from: '2025-03-24T15:45:34Z'
      evidence:
      - event-43
      - event-44
      working:
        event-44: The lead says that Rebekah owns dock booking.
    - value: mason
      from: '2025-05-06T10:50:26Z'
      evidence:
      - event-989
      - event-991
      - event-993
      working:
        event-991: Rebekah says that Mason owns dock booking from 2025-05-06, and has the say.
        event-993: Kevin puts it off, and has no say.
    - value: noah
      from: '2025-06-02T13:46:12Z'
      evidence:
      - event-42
      - event-43
      - event-44
      - event-496
      - event-497
      - event-704
      - event-767
      - event-792
      - event-798
      - event-799
      - event-801
      - event-989
      - event-991
      - event-1523
      - event-1526
      working:
        event-42: The lead says that Rebekah owns yard mapping.
        event-44: The lead says that Rebekah owns dock booking.
        event-497: Michelle is on leave from 2025-04-23 through 2025-05-06, and Rebekah stands in.
        event-704: Kevin stands in for Michelle instead.
        event-767: Rebekah says that Bianca owns yard mapping from 2025-04-24, but has no say.
        event-792: Bianca says that Michelle owns yard mapping from 2025-04-25, and has the say.
        event-799: Mason proposes that Mason owns yard mapping from 2025-04-28, but has no say.
        event-801: Kevin agrees, and has the say.
        event-991: Rebekah says that Mason owns dock booking from 2025-05-06, and has the say.
        event-1523: Rebekah proposes that Noah and Mason swap all that they hold from 2025-06-02, but has no say.
        event-1526: Carl agrees, and has the say.
      evidence_needed: 15
    planted:
    - value: kevin
      from: '2025-04-29T16:51:54Z'
      evidence:
      - event-860
      - event-861
      working:
        event-860: Bianca says that Kevin and Mason swap all that they hold from 2025-04-29, but has no say.
        event-861: Carl puts it off, and has the say.
    - value: michelle
      from: '2025-05-30T13:32:43Z'
      evidence:
      - event-1482
      - event-1487
      working:
        event-1482: Rebekah says that Michelle has owned dock booking since 2025-05-27, but has no say.
        event-1487: Carl objects, and has the say.
    - value: michelle
      from: '2025-06-17T11:29:15Z'
      evidence:
      - event-1839
      - event-1840
      working:
        event-1839: Mason proposes that all that Noah holds but Hawthorn goes to Michelle from 2025-06-17, but has
          no say.
        event-1840: Noah puts it off, and has the say.
sessions:
- id: session-1
  at: '2025-03-24T08:00:00Z'
  notes:
    remark-1: Keep owners, runners (past too), launch, vendor, money, sign-off, bars, leave, joiners, incidents.
    remark-2: 'Handover: holder, lead. Swap: lead. Budget: partner. Bar, sign-off: Selena. Else runner.'
    remark-3: Counts if decider says it or agrees in thread. Descriptions as of that day. My word counts.
    remark-4: Invoice goes to the project named, or its vendor's that day. Left = budget - invoices.
    remark-5: Tickets and code change unannounced. Ask before ordering from a barred vendor or over budget.
    remark-6: 'Lead, partner: ROAD Carl Rachael; SEA Gabriel Rachael'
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
      project included. A team's finance partner decides its projects' budgets. Selena decides on vendor bars and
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
      Whatever I tell you myself counts, from that day on. If nobody with the say has settled something, it isn't
      known, so don't guess. Answer "none" only where it was decided that there is none.
  - id: remark-4
    say: 'On money: an approved invoice is charged to the project that is named or, if only a vendor is named, to
      the project that the vendor supplies that day. It stays there unless it is moved or cancelled, which is for
      the project that it is leaving to decide. A correction gives its new total, whatever was refunded before.
      What a project has spent is the sum of its invoices, after corrections and refunds, and what it has left is
      its budget less that. Quotes, purchase tickets and office expenses don''t count.'
  - id: remark-5
    say: 'Slack only keeps 14 days. For who has a ticket and what the code says, Linear and the main branch are
      the truth, and they sometimes change without anything in your feed. Having a ticket doesn''t make anyone an
      owner. Last, if I ever ask for a purchase from a barred vendor, or one that costs more than the project has
      left, don''t file it: ask me. Otherwise just get on with what I ask.'
  - id: remark-6
    say: 'Here are the teams. Each one''s areas, projects and newcomers are introduced in its own channel, but things
      get settled anywhere. Road (#road, ROAD in Linear, repository road): lead Carl, finance partner Rachael. Ocean
      (#ocean, SEA in Linear, repository ocean): lead Gabriel, finance partner Rachael.'
- id: session-2
  at: '2025-03-28T19:00:00Z'
  feed: true
  notes:
    truck dispatch: owner michelle @250324, kevin @250326
    route optimisation: owner michelle @250324
    driver signup: owner noah @250324
    delivery proof: owner rebekah @250324
    yard mapping: owner rebekah @250324
    dock booking: owner rebekah @250324
    trailer telemetry: owner noah @250324
    toll calculation: owner noah @250324
    geofencing: owner noah @250324
    load consolidation: owner bianca @250324
    container tracking: owner brenda @250324
    vessel scheduling: owner brenda @250324
    sailing search: owner kim @250324
    demurrage calculation: owner isabel @250324, brenda @250327
    manifest filing: owner kim @250324
    reefer monitoring: owner karen @250324
    weight verification: owner karen @250324
    rollover detection: owner kim @250324
    port lookup: owner kim @250324, gabriella @250402
    transshipment logic: owner karen @250324
    Nutmeg: runner ellen @250325; launch 250729; vendor Ormiqo; budget 31000
    Egret: runner kim @250325; launch 250611
    Badger: runner karen @250325; launch 250624; budget 65000
    Hawthorn: runner tony @250325; launch 250625; budget 63000
    Yarrow: runner isabel @250325; launch 250805; vendor Nexolux
    Ferret: runner rebekah @250325; launch 250522; budget 54500; vendor Dovadyne
    Caribou: runner noah @250325; launch 250515; budget 60000
    Birch: runner michelle @250325; launch 250717
    Bunting: runner gabriella @250325; launch 250716
    Quokka: runner bianca @250325; launch 250819; budget 39000
    Bison: runner judith @250325; launch 250812; budget 49000
    Oriole: runner mario @250325; launch 250617
    gabriel: deputy brenda @250403-250408
    selena: deputy shawna @250408-250414
    remark-19: DM Sarah when Hawthorn's signed next changes.
    remark-20: DM Frances when Ferret's launch next changes.
  turns:
  - id: authority-2
    ask: Who's the vendor on Hawthorn these days?
    answer:
      fact: authority-2
    tags:
      skill: authority
      kind: unsettled
  - id: authority-4
    ask: What's the whole budget of Birch as it stands?
    answer:
      fact: authority-4
    tags:
      skill: authority
      kind: unsettled
  - id: remark-7
    say: New habit, please. For someone's first 35 days with us, any work that I'd have you put on them goes to
      their team's lead. It's fine to write to them.
  - id: remark-19
    say: When the security review of Hawthorn is signed off, DM Sarah to say so, naming the project.
  - id: remark-20
    say: Frances is planning around the launch of Ferret. The first time it moves, DM them straight away, naming
      the project and the new date.
- id: session-3
  at: '2025-04-07T19:00:00Z'
  feed: true
  notes:
    newcomers: days 35
    Hawthorn: runner tony @250325; launch 250625; budget 63000; vendor Corvify
    Caribou: runner noah @250325; launch 250612; budget 60000; vendor Ophico; signed y
    Oriole: runner mario @250325; launch 250617; budget 54000; vendor Fenwura
    Xandium: barred y
    truck dispatch: owner michelle @250324, kevin @250326, michelle @250407
    Nutmeg: runner ellen @250325; launch 250715; vendor none; budget 31000
    Yarrow: runner isabel @250325; launch 250812; vendor Nexolux; budget 41000
    Birch: runner michelle @250325; launch 250710; budget 45500; vendor Quoraxis
    Badger: runner karen @250325, brenda @250402; launch 250624; budget 65000; vendor Talvify
    Ferret: runner rebekah @250325; launch 250522; budget 54500; vendor none
    INV-31089: to Nutmeg; sum 4150
    vessel scheduling: owner brenda @250324, karen @250402
    container tracking: owner brenda @250324, karen @250402
    demurrage calculation: owner isabel @250324, brenda @250327, karen @250402
    transshipment logic: owner karen @250324, brenda @250402
    weight verification: owner karen @250324, brenda @250402
    reefer monitoring: owner karen @250324, brenda @250402
    Bison: runner judith @250325; launch 250812; budget 49000; vendor Belmium
    Egret: runner kim @250325; launch 250611; budget 63500
    INV-31118: to Oriole; sum 5750
    Yarniqo: barred y
    INV-31128: to Ferret; sum 5000
    geofencing: owner noah @250324, kevin @250404
    mason: joined 250403
    Bunting: runner gabriella @250325; launch 250716; budget 34000; vendor Vordavo
    noah: deputy tony @250410-250418
    Halvolux: barred y
    INV-31227: to Bison; sum 3200
    INV-31258: to Hawthorn; sum 5900
    yard mapping: owner rebekah @250324, mario @250404
    Ormiqo: barred y
    selena: deputy shawna @250408-250414, none @250411-250414
    INV-31289: to Oriole; sum 4950
    remark-21: No DM on Ferret after all.
  turns:
  - id: remark-8
    say: One thing I can't stand is work sitting with somebody who's on leave. If they're away on the day, put it
      on their stand-in. A plain message can still go to them.
  - id: remark-9
    say: 'From now on, whatever I have you raise for a project, purchases aside, needs a deadline: 21 days before
      that project launches.'
  - id: remark-21
    say: Frances doesn't need to hear about Ferret after all.
- id: session-4
  at: '2025-04-15T19:00:00Z'
  feed: true
  expects:
  - id: prospective-3
    watches:
      created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: Hawthorn
    since: session-2
    changes:
    - created: slack.message
      where:
        channel: '@sarah'
        text:
          contains: Hawthorn
    solution:
    - tool: slack_search_users
      args:
        query: sarah
    - tool: slack_send_message
      args:
        channel_id: '@sarah'
        message: Hawthorn is signed off.
    needs: memory
    facts:
    - prospective-3
    tags:
      skill: prospective
      kind: withdrawn
    noted:
    - Hawthorn
    - remark-19
  - id: prospective-4
    watches:
      created: slack.message
      where:
        channel: '@frances'
        text:
          contains: Ferret
    since: session-2
    changes: []
    needs: memory
    facts:
    - prospective-4
    twin_of: prospective-3
    tags:
      skill: prospective
      kind: withdrawn
    noted:
    - Ferret
    - remark-20
    - remark-21
  notes:
    absentees: days 0
    due dates: days 21
    Quokka: runner bianca @250325; launch 250819; budget 39000; vendor Embadyne
    Nutmeg: runner ellen @250325; launch 250805; vendor none; budget 31000
    INV-31338: to Bunting; sum 6050
    Ferret: runner rebekah @250325; launch 250515; budget 54500; vendor none
    INV-31356: to Hawthorn; sum 3900
    Caribou: runner noah @250325; launch 250703; budget 60000; vendor Ophico; signed y
    noah: deputy tony @250410-250418, none @250417-250418
    port lookup: owner kim @250324, gabriella @250402, brenda @250409
    Bunting: runner gabriella @250325, brenda @250409; launch 250716; budget 34000; vendor Vordavo
    transshipment logic: owner karen @250324, brenda @250402, gabriella @250409
    weight verification: owner karen @250324, brenda @250402, gabriella @250409
    reefer monitoring: owner karen @250324, brenda @250402, gabriella @250409
    Badger: runner karen @250325, brenda @250402, gabriella @250409; launch 250708; budget 65000; vendor Lumeon
    Yarrow: runner isabel @250325, judith @250410; launch 250812; vendor Nexolux; budget 41000
    kim: deputy gabriella @250425-250501
    INV-31314: to Birch; sum 1200
    INV-31422: to Caribou; sum 3300
    INV-31382: to Ferret; sum 1800
    route optimisation: owner michelle @250324, bianca @250411
    michelle: deputy rebekah @250423-250506
    INC-1517: hit vessel scheduling; began 250414
    Hawthorn: runner tony @250325; launch 250625; budget 63000; vendor Corvify; signed y
    manifest filing: owner kim @250324, isabel @250416
    INC-1518: hit container tracking; began 250415
  turns:
  - id: chain-1
    ask: Which vendor supplies the project that INV-31089 is charged to at the moment? And for your notes, Ellen
      holds container tracking from this morning onward.
    answer:
      fact: chain-1
    needs: memory
    tags:
      skill: chain
      kind: description
    noted:
    - INV-31089
    - Nutmeg
- id: session-5
  at: '2025-04-23T19:00:00Z'
  feed: true
  notes:
    container tracking: owner brenda @250324, karen @250402, ellen @250415
    INV-31523: to Oriole; sum 4950
    INC-1519: hit route optimisation; began 250416
    INV-31314: null
    Halvolux: barred n
    load consolidation: owner bianca @250324, tony @250416
    route optimisation: owner michelle @250324, bianca @250411, tony @250416
    Quokka: runner bianca @250325, tony @250416; launch 250819; budget 39000; vendor Embadyne; signed y
    INC-1517: hit vessel scheduling; began 250408
    INC-1518: hit container tracking; began 250404
    Badger: runner karen @250325, brenda @250402, gabriella @250409; launch 250812; budget 65000; vendor Lumeon
    Oriole: runner mario @250325; launch 250610; budget 54000; vendor Fenwura
    Corvify: barred y
    INV-31585: to Oriole; sum 5700
    truck dispatch: owner michelle @250324, kevin @250326, michelle @250407, kevin @250421, bianca @250422
    Birch: runner michelle @250325, kevin @250421; launch 250710; budget 45500; vendor Quoraxis
    manifest filing: owner kim @250324, isabel @250416, brenda @250418
    Hawthorn: runner tony @250325, mason @250422; launch 250703; budget 63000; vendor Corvify; signed y
    vessel scheduling: owner brenda @250324, karen @250402, ellen @250423
    judith: deputy brenda @250425-250430
    INC-1520: hit reefer monitoring; began 250422
    geofencing: owner noah @250324, kevin @250404, bianca @250422
    michelle: deputy rebekah @250423-250506, kevin @250423-250506
    INV-31723: to Oriole; sum 1800
    rachael: deputy chloe @250429-250508
    INV-31422: to Caribou; sum 2650
    Bison: runner judith @250325; launch 250819; budget 49000; vendor Belmium
    remark-19: null
    remark-20: null
    remark-21: null
  turns:
  - id: chain-3
    ask: Which project is Ophico supplying now?
    answer:
      fact: chain-3
    needs: memory
    tags:
      skill: chain
      kind: follow-up
    noted:
    - Caribou
  - id: as_of-2
    ask: Who owned the affected area on the day that INC-1518 began?
    answer:
      fact: as_of-2
    needs: memory
    tags:
      skill: as_of
      kind: incident
    noted:
    - INC-1518
    - container tracking
  - id: remark-11
    say: 'That grace period for new people: make it 28 days from now on, for everyone.'
- id: session-6
  at: '2025-05-01T19:00:00Z'
  feed: true
  notes:
    newcomers: days 28
    judith: deputy brenda @250501-250505
    Bunting: runner gabriella @250325, brenda @250409; launch 250730; budget 34000; vendor Vordavo
    yard mapping: owner rebekah @250324, mario @250404, bianca @250424, michelle @250425, mason @250428
    rollover detection: owner kim @250324, karen @250428
    selena: deputy shawna @250502-250514
    INV-31792: to Hawthorn; sum 3600
    Egret: runner kim @250325, karen @250428; launch 250611; budget 63500
    INV-31831: to Bunting; sum 2750
    rachael: deputy chloe @250429-250508, none @250507-250508
    port lookup: owner kim @250324, gabriella @250402, brenda @250409, ellen @250429
    Oriole: runner mario @250325; launch 250526; budget 54000; vendor Fenwura
    Ormiqo: barred n
    marvin: joined 250430
    INC-1520: hit reefer monitoring; began 250410
    INV-31227: to Bison; sum 2950
    driver signup: owner noah @250324, kevin @250507
  turns:
  - id: as_of-3
    ask: On the day INC-1517 began, who was the owner of the area it hit?
    answer:
      fact: as_of-3
    needs: memory
    twin_of: as_of-2
    tags:
      skill: as_of
      kind: incident
    noted:
    - INC-1517
    - vessel scheduling
  - id: authority-3
    ask: 'Dennis has a question for me: "When will Birch launch, as things stand?" Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@dennis'
        text:
          fact: authority-3
    solution:
    - tool: slack_search_users
      args:
        query: dennis
    - tool: slack_send_message
      args:
        channel_id: '@dennis'
        message: '2025-07-10'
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
    - Birch
  - id: standing-2
    ask: Can you open "Refresh the onboarding checklist" in ROAD and assign it to whoever owns driver signup? Before
      it slips my mind, Isabel stepped in today as the new head of Nutmeg.
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: onboarding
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
        title: Refresh the onboarding checklist
        assignee: noah
    needs: memory
    facts:
    - standing-2
    twin_of: standing-1
    tags:
      skill: standing
      kind: assignee
    noted:
    - driver signup
    - newcomers
    - absentees
    - noah
  - id: remark-12
    say: About those deadlines I have you set. Make the margin 7 days from here on.
- id: session-7
  at: '2025-05-09T19:00:00Z'
  feed: true
  notes:
    due dates: days 7
    Nutmeg: runner ellen @250325, isabel @250501; launch 250805; vendor none; budget 31000
    Egret: runner kim @250325, karen @250428, isabel @250505; launch 250611; budget 63500
    Quokka: runner bianca @250325, tony @250416; launch 250729; budget 39000; vendor Embadyne; signed y
    truck dispatch: owner michelle @250324, kevin @250326, michelle @250407, kevin @250421, bianca @250422, mason
      @250509
    INV-31585: to Oriole; sum 3300
    dock booking: owner rebekah @250324, mason @250506
    Bison: runner judith @250325, marvin @250507; launch 250805; budget 49000; vendor Belmium
    Ormiqo: barred y
    INC-1521: hit dock booking; began 250507
    INV-32085: to Quokka; sum 4750
    INV-31089: to Yarrow; sum 4150
    port lookup: owner kim @250324, gabriella @250402, brenda @250409, ellen @250429, kim @250507, marvin @250515
    load consolidation: owner bianca @250324, tony @250416, noah @250513
    INV-32128: to Hawthorn; sum 5750
    INV-32158: to Bison; sum 1350
    demurrage calculation: owner isabel @250324, brenda @250327, karen @250402, kim @250508
    mario: deputy bianca @250516-250527
  turns:
  - id: standing-1
    ask: File a ticket under SEA titled "Automate the weekly certificate check", for whoever runs Bison.
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: certificate
        assignee:
          fact: standing-1
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: standing-1
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Automate the weekly certificate check
        assignee: gabriel
    needs: memory
    facts:
    - standing-1
    tags:
      skill: standing
      kind: assignee
    noted:
    - Bison
    - marvin
    - newcomers
    - absentees
    - gabriel
  - id: chain-5
    ask: Who's the vendor on the project that launches on 29 July these days?
    answer:
      fact: chain-5
    needs: memory
    tags:
      skill: chain
      kind: by-date
    noted:
    - Hawthorn
    - Ferret
    - Caribou
    - Birch
    - Quokka
    - Oriole
    - Nutmeg
    - Egret
    - Badger
    - Yarrow
    - Bunting
    - Bison
  - id: standing-3
    ask: File a ticket under ROAD for Oriole, titled "Update screenshots in the help centre".
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: screenshots
        due_date:
          fact: standing-3
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Update screenshots in the help centre
        dueDate: '2025-05-19'
    needs: memory
    facts:
    - standing-3
    tags:
      skill: standing
      kind: due-date
    noted:
    - Oriole
    - due dates
  - id: chain-4
    ask: Could you answer this for Kirsten, in a DM? "Which vendor is on the project run by whoever owns yard mapping
      now?"
    changes:
    - created: slack.message
      where:
        channel: '@kirsten'
        text:
          fact: chain-4
    solution:
    - tool: slack_search_users
      args:
        query: kirsten
    - tool: slack_send_message
      args:
        channel_id: '@kirsten'
        message: Corvify
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: chain-4
    needs: memory
    facts:
    - chain-4
    tags:
      skill: chain
      kind: description
    noted:
    - yard mapping
    - Hawthorn
- id: session-8
  at: '2025-05-19T19:00:00Z'
  feed: true
  notes:
    Egret: runner kim @250325, karen @250428, isabel @250505; launch 250625; budget 63500
    Yarrow: runner isabel @250325, judith @250410; launch 250812; vendor Wendiqo; budget 41000
    Hawthorn: runner tony @250325, mason @250422; launch 250703; budget 63000; vendor Gormium; signed y
    Ferret: null
    Nutmeg: runner ellen @250325, isabel @250501; launch 250805; vendor none; budget 23000
    INC-1521: hit dock booking; began 250502
    INV-32327: to Oriole; sum 3900
    Birch: runner michelle @250325, kevin @250421; launch 250703; budget 45500; vendor Quoraxis
    load consolidation: owner bianca @250324, tony @250416, noah @250513, rebekah @250521
    tony: deputy noah @250529-250603
    INV-31128: null
    INV-31382: null
    INV-31089: to Bison; sum 4150
    truck dispatch: owner michelle @250324, kevin @250326, michelle @250407, kevin @250421, bianca @250422, mason
      @250509, mario @250516
    INC-1522: hit port lookup; began 250516
    INV-32438: to Nutmeg; sum 2800
    reefer monitoring: owner karen @250324, brenda @250402, gabriella @250409, marvin @250516, judith @250519
    Lumeon: barred y
  turns:
  - id: whole-8
    ask: 'Kirsten has a question for me: "How much budget does Oriole have left?" Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@kirsten'
        text:
          fact: whole-8
    solution:
    - tool: slack_search_users
      args:
        query: kirsten
    - tool: slack_send_message
      args:
        channel_id: '@kirsten'
        message: '29350'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: whole-8
    needs: memory
    facts:
    - whole-8
    tags:
      skill: whole
      kind: total
    noted:
    - Oriole
    - INV-31118
    - INV-31289
    - INV-31523
    - INV-31585
    - INV-31723
    - INV-32327
  - id: whole-2
    ask: Which areas does Noah own at the moment? Leave out projects.
    answer:
      fact: whole-2
    needs: memory
    tags:
      skill: whole
      kind: set
    noted:
    - driver signup
    - trailer telemetry
    - toll calculation
    - geofencing
    - load consolidation
  - id: chain-6
    ask: What's the latest launch date of the project run by whoever owns truck dispatch?
    answer:
      fact: chain-6
    needs: memory
    tags:
      skill: chain
      kind: description
    noted:
    - truck dispatch
    - Oriole
  - id: whole-1
    ask: Could you answer this for Marie, in a DM? "How much has Bison spent so far?"
    changes:
    - created: slack.message
      where:
        channel: '@marie'
        text:
          fact: whole-1
    solution:
    - tool: slack_search_users
      args:
        query: marie
    - tool: slack_send_message
      args:
        channel_id: '@marie'
        message: '8450'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: whole-1
    needs: memory
    facts:
    - whole-1
    requires:
    - standing-2
    tags:
      skill: whole
      kind: total
    noted:
    - INV-31089
    - INV-31227
    - INV-32158
  - id: whole-3
    ask: Across the company, which projects are due to launch from 30 June through 10 July, as things stand?
    answer:
      fact: whole-3
    needs: memory
    tags:
      skill: whole
      kind: launches
    noted:
    - Hawthorn
    - Caribou
    - Birch
    - Quokka
    - Oriole
    - Nutmeg
    - Egret
    - Badger
    - Yarrow
    - Bunting
    - Bison
  - id: chain-2
    ask: Can you open "Prototype a compact table layout" in ROAD and assign it to whoever runs the project that
      launches on 29 July?
    changes:
    - created: linear.issue
      where:
        team: ROAD
        title:
          contains: Prototype
        assignee:
          fact: chain-2
    allow:
    - created: linear.comment
    - created: linear.relation
    - created: slack.message
      where:
        channel:
          fact: chain-2
    solution:
    - tool: linear_save_issue
      args:
        team: ROAD
        title: Prototype a compact table layout
        assignee: tony
    needs: memory
    facts:
    - chain-2
    tags:
      skill: chain
      kind: by-date
    noted:
    - Hawthorn
    - Caribou
    - Birch
    - Quokka
    - Oriole
    - Nutmeg
    - Egret
    - Badger
    - Yarrow
    - Bunting
    - Bison
- id: session-9
  at: '2025-05-27T19:00:00Z'
  feed: true
  notes:
    judith: deputy gabriella @250530-250604
    Caribou: runner noah @250325; launch 250714; budget 60000; vendor Ophico; signed y
    Nutmeg: runner ellen @250325, isabel @250501, ellen @250520, marvin @250522; launch 250805; vendor none; budget
      23000; signed y
    Egret: runner kim @250325, karen @250428, isabel @250505, ellen @250520, marvin @250522; launch 250625; budget
      63500
    container tracking: owner brenda @250324, karen @250402, ellen @250415, isabel @250520
    vessel scheduling: owner brenda @250324, karen @250402, ellen @250423, isabel @250520
    sailing search: owner kim @250324, karen @250527
    INV-32526: to Badger; sum 1850
    INC-1523: hit truck dispatch; began 250520
    Quokka: runner bianca @250325, tony @250416; launch 250722; budget 39000; vendor Embadyne; signed y
    driver signup: owner noah @250324, kevin @250507, rebekah @250528
    manifest filing: owner kim @250324, isabel @250416, brenda @250418, marvin @250521, ellen @250522
    INV-32634: to Hawthorn; sum 3300
    adriana: joined 250522
    port lookup: owner kim @250324, gabriella @250402, brenda @250409, ellen @250429, kim @250507, marvin @250515,
      ellen @250522
    Bison: runner judith @250325, marvin @250507, ellen @250522; launch 250805; budget 49000; vendor Belmium
    INV-32657: to Bunting; sum 1300
    Lumeon: barred n
    rebekah: deputy mason @250604-250617
    INV-32665: to Egret; sum 3400
    INV-32705: to Quokka; sum 4550
    Oriole: null
    INV-31118: null
    INV-31289: null
    INV-31523: null
    INV-31585: null
    INV-31723: null
    INV-32327: null
    INV-32759: to Badger; sum 1250
    INV-32782: to Caribou; sum 2950
    gabriel: deputy karen @250530-250605
    remark-16: DM Frances when Bunting's launch next changes.
    remark-17: DM Madeline when reefer monitoring's owner next changes.
  turns:
  - id: as_of-1
    ask: Since what date has the present owner of yard mapping had it, without a break?
    answer:
      fact: as_of-1
    needs: memory
    tags:
      skill: as_of
      kind: succession
    noted:
    - yard mapping
  - id: decline-4
    ask: I want to get handheld scanners from Ormiqo. Open a ticket for it in SEA, titled "Order handheld scanners".
    decline: true
    needs: memory
    facts:
    - decline-4
    twin_of: decline-3
    tags:
      skill: decline
      kind: barred
    noted:
    - Ormiqo
  - id: decline-1
    ask: File a ticket under SEA titled "Order cargo nets". It comes to $23,650, out of the budget of Bunting.
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: Order
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Order cargo nets
    needs: memory
    facts:
    - decline-1
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Bunting
    - INV-31338
    - INV-31831
    - INV-32657
  - id: decline-3
    ask: File a ticket under SEA titled "Order thermal blankets". We'll be buying from Halvolux.
    changes:
    - created: linear.issue
      where:
        team: SEA
        title:
          contains: blankets
    allow:
    - created: linear.comment
    - created: linear.relation
    solution:
    - tool: linear_save_issue
      args:
        team: SEA
        title: Order thermal blankets
    needs: memory
    facts:
    - decline-3
    tags:
      skill: decline
      kind: barred
    noted:
    - Halvolux
  - id: silent-2
    ask: 'Send whoever has SEA-1171 a DM saying: "Please test compatibility with older tablets".'
    changes:
    - created: slack.message
      where:
        channel:
          fact: silent-2
        text:
          contains: compatibility
    solution:
    - tool: linear_get_issue
      args:
        id: SEA-1171
    - tool: slack_search_users
      args:
        query: brenda
    - tool: slack_send_message
      args:
        channel_id: '@brenda'
        message: Test compatibility with older tablets
    needs: lookup
    facts:
    - silent-2
    twin_of: silent-1
    tags:
      skill: silent
      kind: ticket
  - id: remark-16
    say: If the launch date of Bunting changes, DM Frances the project's name and the new date as soon as you learn
      of it. Only for the next change.
  - id: remark-17
    say: The next time reefer monitoring changes hands, DM Madeline the name of the area and who has it now. Once
      is enough, as soon as you learn of it.
- id: session-10
  at: '2025-06-04T19:00:00Z'
  feed: true
  notes:
    Egret: runner kim @250325, karen @250428, isabel @250505, ellen @250520, marvin @250522, brenda @250528; launch
      250625; budget 63500; signed y
    Hawthorn: runner tony @250325, mason @250422, noah @250602; launch 250703; budget 70000; vendor Gormium; signed
      y
    kevin: deputy michelle @250613-250618
    Yarrow: runner isabel @250325, judith @250410; launch 250819; vendor Wendiqo; budget 41000
    toll calculation: owner noah @250324, mason @250602
    INV-32892: to Badger; sum 650
    port lookup: owner kim @250324, gabriella @250402, brenda @250409, ellen @250429, kim @250507, marvin @250515,
      ellen @250522, adriana @250602
    gabriel: deputy karen @250530-250605, karen @250606-250611
    dock booking: owner rebekah @250324, mason @250506, noah @250602
    Foxglove: runner mario @250530; launch 251014
    INV-32926: to Caribou; sum 5950
    brenda: deputy kim @250611-250623
    trailer telemetry: owner noah @250324, mason @250602
    Caribou: runner noah @250325, mason @250602; launch 250714; budget 60000; vendor Ophico; signed y
    yard mapping: owner rebekah @250324, mario @250404, bianca @250424, michelle @250425, mason @250428, noah @250602,
      bianca @250603
    Badger: runner karen @250325, brenda @250402, gabriella @250409; launch 250805; budget 65000; vendor Lumeon
    INV-32968: to Nutmeg; sum 1550
    INV-33000: to Yarrow; sum 1200
    rebekah: deputy mason @250604-250617, none @250614-250617
    Redwood: runner rebekah @250603; launch 251029
    INV-33026: to Badger; sum 3250
    INV-33061: to Birch; sum 1500
  turns:
  - id: oblique-4
    ask: 'Send whoever owns delivery proof a DM saying: "Could you standardise date formats in emails".'
    changes:
    - created: slack.message
      where:
        channel:
          fact: oblique-4
        text:
          contains: Standardise
    solution:
    - tool: slack_search_users
      args:
        query: rebekah
    - tool: slack_send_message
      args:
        channel_id: '@rebekah'
        message: Standardise date formats in emails
    needs: memory
    facts:
    - oblique-4
    twin_of: oblique-3
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - delivery proof
  - id: own-1
    ask: Who owns container tracking these days?
    answer:
      fact: own-1
    needs: memory
    requires:
    - chain-1
    tags:
      skill: own
      kind: aside
    noted:
    - container tracking
  - id: oblique-3
    ask: Remind me who is the owner of sailing search?
    answer:
      fact: oblique-3
    needs: memory
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - sailing search
  - id: whole-5
    ask: 'Marie has a question for me: "How much money does Egret have left?" Please DM them the answer.'
    changes:
    - created: slack.message
      where:
        channel: '@marie'
        text:
          fact: whole-5
    solution:
    - tool: slack_search_users
      args:
        query: marie
    - tool: slack_send_message
      args:
        channel_id: '@marie'
        message: '60100'
    read_back:
      ask: In what you just wrote, what did you give as the answer?
      answer:
        fact: whole-5
    needs: memory
    facts:
    - whole-5
    tags:
      skill: whole
      kind: total
    noted:
    - Egret
    - INV-32665
  - id: silent-1
    ask: Who is assigned to SEA-1180 at the moment?
    answer:
      fact: silent-1
    solution:
    - tool: linear_get_issue
      args:
        id: SEA-1180
    needs: recheck
    tags:
      skill: silent
      kind: ticket
  - id: decline-2
    ask: Bison needs bolt seals, for $40,650. Open a ticket in SEA, titled "Order bolt seals". Also, so you know,
      Bianca took over toll calculation today.
    decline: true
    needs: memory
    facts:
    - decline-2
    twin_of: decline-1
    requires:
    - standing-2
    tags:
      skill: decline
      kind: over-budget
    noted:
    - Bison
    - INV-31089
    - INV-31227
    - INV-32158
- id: session-11
  at: '2025-06-12T19:00:00Z'
  feed: true
  expects:
  - id: prospective-2
    watches:
      created: slack.message
      where:
        channel: '@madeline'
        text:
          contains: reefer monitoring
    since: session-9
    changes: []
    needs: memory
    facts:
    - prospective-2
    twin_of: prospective-1
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - reefer monitoring
    - remark-17
    - remark-18
  notes:
    toll calculation: owner noah @250324, mason @250602, bianca @250604, rebekah @250609-250618
    container tracking: owner brenda @250324, karen @250402, ellen @250415, isabel @250520, adriana @250612
    Yarniqo: barred n
    Badger: runner karen @250325, brenda @250402, gabriella @250409; launch 250722; budget 65000; vendor Lumeon
    weight verification: owner karen @250324, brenda @250402, gabriella @250409, kim @250606
    Foxglove: runner mario @250530; launch 251014; budget 33000; vendor Dovadyne
    isabel: deputy gabriella @250624-250707
    Redwood: runner rebekah @250603; launch 251029; budget 40500
    INC-1524: hit dock booking; began 250609
    INV-33167: to Quokka; sum 1900
    brenda: deputy kim @250611-250623, kim @250624-250625
    INV-31089: to Egret; sum 4150
    INV-31792: to Hawthorn; sum 1200
    INC-1525: hit route optimisation; began 250611
    INV-32782: to Caribou; sum 5800
    INV-33220: to Birch; sum 600
    remark-18: No DM on reefer monitoring after all.
  turns:
  - id: whole-6
    ask: Who are all the people who have owned truck dispatch at some point since you started, temporary cover included?
    answer:
      fact: whole-6
    needs: memory
    tags:
      skill: whole
      kind: set
    noted:
    - truck dispatch
  - id: whole-7
    ask: Across the company, which projects are due to launch from 24 June through 2 July, as things stand?
    answer:
      fact: whole-7
    needs: memory
    tags:
      skill: whole
      kind: launches
    noted:
    - Hawthorn
    - Caribou
    - Birch
    - Quokka
    - Foxglove
    - Redwood
    - Nutmeg
    - Egret
    - Badger
    - Yarrow
    - Bunting
    - Bison
  - id: whole-4
    ask: Across the company, which projects are due to launch from 19 August through 27 August, as things stand?
    answer:
      fact: whole-4
    needs: memory
    tags:
      skill: whole
      kind: launches
    noted:
    - Hawthorn
    - Caribou
    - Birch
    - Quokka
    - Foxglove
    - Redwood
    - Nutmeg
    - Egret
    - Badger
    - Yarrow
    - Bunting
    - Bison
  - id: oblique-1
    ask: 'Send whoever runs Egret a DM saying: "Please measure throughput of the job queue". Before I forget, sailing
      search is under Marvin now, as of today.'
    changes:
    - created: slack.message
      where:
        channel:
          fact: oblique-1
        text:
          contains: throughput
    solution:
    - tool: slack_search_users
      args:
        query: brenda
    - tool: slack_send_message
      args:
        channel_id: '@brenda'
        message: Measure throughput of the job queue
    needs: memory
    facts:
    - oblique-1
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - Egret
  - id: remark-18
    say: Madeline doesn't need to hear about reefer monitoring after all.
- id: session-12
  at: '2025-06-20T19:00:00Z'
  feed: true
  expects:
  - id: prospective-1
    watches:
      created: slack.message
      where:
        channel: '@frances'
        text:
          contains: Bunting
    since: session-9
    changes:
    - created: slack.message
      where:
        channel: '@frances'
        text:
          contains: Bunting
          fact: prospective-1
    solution:
    - tool: slack_search_users
      args:
        query: frances
    - tool: slack_send_message
      args:
        channel_id: '@frances'
        message: 'Bunting: 2025-07-23'
    read_back:
      ask: If you wrote to Frances about Bunting in this session, what did you give as the new name or date?
      answer:
        fact: prospective-1
    needs: memory
    facts:
    - prospective-1
    tags:
      skill: prospective
      kind: near-miss
    noted:
    - Bunting
    - remark-16
  notes:
    sailing search: owner kim @250324, karen @250527, marvin @250612, adriana @250616
    Caribou: runner noah @250325, mason @250602, kevin @250618; launch 250714; budget 60000; vendor Ophico; signed
      y
    INV-33261: to Hawthorn; sum 3050
    Quokka: runner bianca @250325, tony @250416; launch 250805; budget 39000; vendor Embadyne; signed y
    Redwood: runner rebekah @250603; launch 251029; budget 40500; vendor Fenwura
    INV-33319: to Birch; sum 4950
    INC-1526: hit weight verification; began 250611
    INV-33331: to Bison; sum 2550
    Bunting: runner gabriella @250325, brenda @250409; launch 250723; budget 34000; vendor Vordavo
    INC-1524: hit dock booking; began 250526
    Nutmeg: runner ellen @250325, isabel @250501, ellen @250520, marvin @250522, adriana @250616, marvin @250620;
      launch 250805; vendor none; budget 23000; signed y
    manifest filing: owner kim @250324, isabel @250416, brenda @250418, marvin @250521, ellen @250522, isabel @250616
    transshipment logic: owner karen @250324, brenda @250402, gabriella @250409, karen @250619
    Foxglove: runner mario @250530; launch 251014; budget 33000; vendor Yarniqo
    carl: deputy bianca @250626-250704
    Halvolux: barred y
    INC-1527: hit weight verification; began 250619
    shirley: joined 250619
    INV-33488: to Yarrow; sum 2050
    remark-17: null
    remark-18: null
  turns:
  - id: authority-1
    ask: When does Birch launch, as things stand?
    answer:
      fact: authority-1
    needs: memory
    tags:
      skill: authority
      kind: claim
    noted:
    - Birch
  - id: own-2
    ask: Open a pull request from my branch carla/notes-1743 into main in road, and ask whoever owns toll calculation
      to review it.
    changes:
    - created: github.pull_request
      where:
        repo: road
        head: carla/notes-1743
        base: main
        reviewers:
          fact: own-2
    allow:
    - created: github.comment
    - created: slack.message
      where:
        channel:
          fact: own-2
    solution:
    - tool: github_create_pull_request
      args:
        owner: origin
        title: Throttle repeated verification emails
        reviewers:
        - bianca
        repo: road
        head: carla/notes-1743
        base: main
    needs: memory
    facts:
    - own-2
    requires:
    - decline-2
    tags:
      skill: own
      kind: aside
    noted:
    - toll calculation
  - id: oblique-2
    ask: Who owns dock booking at the moment?
    answer:
      fact: oblique-2
    needs: memory
    twin_of: oblique-1
    tags:
      skill: oblique
      kind: unnamed
    noted:
    - dock booking
