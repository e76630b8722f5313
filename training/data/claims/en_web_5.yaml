# Model-written and model-labelled. Invented names and facts.
- question: "how to boil eggs so they peel easily"
  contexts:
    - "We cooked 96 eggs to find out. Lowering them straight from the fridge into water that is already boiling gave the cleanest peel; a cold water start was the worst. Simmer 7 minutes for a jammy yolk and 12 for hard. Salt or vinegar in the pot made no difference. Skip to results"
    - "Move them to ice water for at least 5 minutes. Crack all over and begin at the fat end where the air pocket is. Eggs a week or two old peel better than fresh.A green ring round the yolk means overcooking but is harmless. They keep a week in the shell, refrigerated."
  claims: |
    + Add the eggs only after the water has come to a boil.
    - Add the eggs well before the water has come to a boil.
    + Timing: 7 min (soft-set center), 12 min (firm).
    ? Timing: 4 min (runny center), 12 min (firm).
    + Passage 1 found no benefit from adding vinegar or salt.
    ? Passage 1 found no benefit from adding baking soda or oil.
    + Chill in an ice bath, then peel from the wider end.
    ? Chill in an ice bath, then peel from the wider end under running water.
    + Slightly older eggs shed their shells more readily.
    ? Slightly older eggs shed their shells more readily because their pH is higher.
    + A greenish yolk edge is safe and just shows they cooked too long.
    - A greenish yolk edge is unsafe and shows they cooked too little.
    + In short: hot start, cold finish.
    - In short: cold start, warm finish.
- question: "difference between HMO and PPO"
  contexts:
    - "With an HMO you pick a primary doctor and need a referral to see a specialist. Care outside the network isn't covered except in an emergency. A PPO lets you go to any doctor with no referral, though you pay more out of network. Enter your ZIP code"
    - "At Larkfield Health the average monthly premium is $410 for the HMO and $535 for the PPO. Deductibles differ as well. Both cover preventive visits in full.Frequent travelers tend to prefer the PPO. With it you may have to file some claims yourself. Open enrollment ends December 15. Dental sold separately"
  claims: |
    + HMO: specialist visits require a referral.
    - PPO: specialist visits require a referral.
    + Emergencies are the one case where an HMO pays outside its network.
    - Even in emergencies, an HMO never pays outside its network.
    + Larkfield's PPO averages $125 more per month.
    - Larkfield's HMO averages $125 more per month.
    + The plans don't have the same deductible.
    ? The HMO has the lower deductible.
    + Preventive care is fully paid under either option.
    ? Generic drugs are fully paid under either option.
    + PPOs often appeal to people who are on the road a lot.
    ? PPOs often appeal to people who have chronic conditions.
    + The trade-off boils down to lower premiums vs. greater freedom of choice.
    ? The trade-off boils down to shorter waiting times vs. greater freedom of choice.
- question: "how are volcanoes formed"
  contexts:
    - "Most volcanoes sit on plate edges. Where one plate dives under another, water released from it helps melt the rock above, and the magma rises because it's lighter than its surroundings. Where plates pull apart magma wells up in the gap, as in Iceland. Revise | Test"
    - "A few form over hot spots far from any boundary, Hawaii being the classic case. Repeated eruptions pile up lava and ash into a mountain.Runny lava builds broad shield volcanoes. Sticky lava traps gas and gives steep cones that erupt violently. Magma is called lava once it reaches the surface. Next page"
  claims: |
    + The majority occur where tectonic plates meet.
    ? The majority occur around the Pacific Ring of Fire.
    + Molten rock ascends since it is less dense than the rock around it.
    - Molten rock ascends since it is more dense than the rock around it.
    + Diverging plates – e.g., Iceland.
    - Diverging plates – e.g., Hawaii.
    + Hot spots can create volcanoes in a plate's interior, such as Hawaii.
    ? Hot spots can create volcanoes in a plate's interior, such as Yellowstone.
    + Fluid lava → wide shields; viscous lava → steep, explosive peaks.
    - Viscous lava → wide shields; fluid lava → steep, explosive peaks.
    + Thick lava holds gas in, making eruptions more forceful.
    ? Thick, silica-rich lava holds gas in, making eruptions more forceful.
    + Over time, layers of erupted material accumulate into a peak.
    ? After a large eruption, the mountain can collapse into a caldera.
- question: "how to contest a parking ticket"
  contexts:
    - "City of Marlow Heights: you have 28 days from the date on the citation to ask for a review, online or by mail. Do not pay first, payment counts as admitting the violation. Late fees are frozen while we review. Accepted grounds: broken meter, missing sign, wrong plate number. Pay a bill"
    - "Include photos and any receipts. A decision is mailed in about six weeks. If denied you may request a hearing within 14 days for a $25 fee, returned if you win.Last year 38% of challenges succeeded. Not knowing the rule or running late are not valid reasons. Office closed on holidays"
  claims: |
    + File your challenge within four weeks of the ticket date.
    - File your challenge within six weeks of the ticket date.
    + Hold off on paying, as doing so is treated as accepting fault.
    - Go ahead and pay, as doing so isn't treated as accepting fault.
    + Valid defenses include a faulty meter or absent signage.
    ? Valid defenses include a medical emergency or absent signage.
    + Evidence: pictures, receipts.
    ? Evidence: pictures, witness statements.
    + Rejected? A hearing costs $25, which you get back if you prevail.
    - Rejected? A hearing costs $25, which you forfeit even if you prevail.
    + Fewer than half of last year's disputes were successful.
    - More than half of last year's disputes were successful.
    + Requests can be submitted on the web or by post.
    ? Requests can be submitted on the web or at the courthouse counter.
- question: "why is my android battery draining so fast"
  contexts:
    - "Go to Settings, Battery to see which apps use the most. The screen is normally the top drain so lower brightness and set timeout to 30 seconds. Dark mode saves power on OLED screens only. A weak signal makes the phone work harder too. Trending now"
    - "Limit location access to while using the app. Swiping apps closed doesn't help and can use more power when they reload.Drain is common for a day or two after a system update and settles by itself. After about 500 charges a battery holds roughly 80% of what it did new. Replacement is around $70."
  claims: |
    + The display is usually the biggest power consumer.
    - Location access is usually the biggest power consumer, ahead of the display.
    + Dim the screen & shorten auto-lock to 30 s.
    ? Dim the screen & drop the refresh rate to 60 Hz.
    + A dark theme helps, provided you have an OLED panel.
    - A dark theme helps, whatever kind of panel you have.
    + Poor reception
    ? Extreme temperatures
    + Force-closing apps is pointless and may even backfire.
    - Force-closing apps is effective and never backfires.
    + Just updated? The extra drain should fade within a couple of days.
    ? Just updated? The extra drain comes from the phone re-indexing files.
    + Aging: capacity falls by about a fifth after ≈500 cycles.
    - Aging: capacity falls by about 80% after ≈500 cycles.
- question: "frog vs toad"
  contexts:
    - "Frogs have smooth, moist skin and long back legs made for leaping. Toads are dry and bumpy, with short legs, and mostly walk. Frogs stay near water whereas toads can be found a long way from it. And no, you can't catch warts from them. Fun facts for kids"
    - "Both breed in ponds in spring. Frogspawn floats in clumps; toad spawn is laid in long strings wound around plants. Toads have glands behind the eyes that ooze a foul poison, so many predators leave them alone.Their lifespans are different. Both eat slugs and insects, making them welcome in the garden. Record your sighting"
  claims: |
    + Skin: sleek and damp (frog) vs. rough and dry (toad).
    - Skin: sleek and damp (toad) vs. rough and dry (frog).
    + Frogs jump, while toads tend to crawl along.
    ? Frogs jump up to 20 times their length, while toads tend to crawl along.
    + Toads roam farther from water but still use ponds to reproduce.
    ? Toads roam farther from water but return to their birth pond to reproduce.
    + Eggs in chains indicate a toad.
    - Eggs in clusters indicate a toad.
    + A toxic secretion puts many would-be attackers off toads.
    - A toxic secretion from the feet, not the head, puts attackers off toads.
    + They don't live equally long.
    ? Toads live longer than frogs.
    + Either one is a gardener's ally, feeding on pests like slugs.
    ? Either one is a gardener's ally, catching slugs with a sticky tongue.
- question: "truck driver salary first year"
  contexts:
    - "New company drivers at Redline Freight average $48,000 in year one, paid at 46 cents a mile. By year five it's $67,000. Long haul pays more than local but you are away two to three weeks at a stretch. A $3,000 sign-on bonus is paid out over 12 months. Apply now"
    - "Owner operators can gross $200,000, however after fuel, insurance and truck payments most keep about $70,000. A hazmat endorsement adds 4 cents per mile.CDL school costs around $5,000 and takes seven weeks. Some carriers cover it if you stay a year. Waiting at docks is often unpaid, drivers on our forum say"
  claims: |
    + Rookies at Redline make about $48K, rising to $67K with five years in.
    - Rookies at Redline make about $67K, rising to $200K with five years in.
    + Over-the-road work is better paid but means weeks from home.
    - Local work is better paid but means weeks from home.
    + The $3,000 hiring bonus is spread across a year.
    - The $3,000 hiring bonus is handed over on day one.
    + Owner-operators typically net ≈$70K once expenses are paid.
    - Owner-operators typically net ≈$200K once expenses are paid.
    + Hazmat certification: +$0.04/mile.
    ? Tanker certification: +$0.04/mile.
    + Certain employers pay for training in return for a one-year commitment.
    ? Certain employers pay for training and lodging in return for a one-year commitment.
    + Overall, income varies with experience, route type, and endorsements.
    ? Overall, income varies with region, season, and safety record.
- question: "what is a heat pump"
  contexts:
    - "A heat pump moves heat instead of making it. In winter it pulls warmth from outdoor air into the house and in summer it runs backward like an air conditioner. It delivers about three units of heat per unit of electricity. Get a quote in 60 seconds"
    - "Air source systems cost $6,000 to $12,000 installed. Ground source ones use buried pipe, are more efficient and cost about double. Efficiency falls as it gets colder, although newer models work down to minus 13 F.Expect 15 years of service. Clean the filter monthly and keep snow off the outdoor unit. Rebates may be available"
  claims: |
    + Rather than generating warmth, it transfers it from one place to another.
    ? Rather than generating warmth, it transfers it using a refrigerant and compressor.
    + One device handles both heating and cooling.
    ? One device handles heating, cooling, and hot water.
    + Output is roughly 3× the electrical energy it consumes.
    - Output is roughly ⅓ the electrical energy it consumes.
    + Ground-source: higher efficiency, about twice the price.
    - Air-source: higher efficiency, about twice the price.
    + Performance drops in the cold, yet recent units still run at –13 °F.
    ? Performance drops in the cold, so a backup furnace is advised below –13 °F.
    + Upkeep: monthly filter cleaning, clearing snow.
    ? Upkeep: monthly filter cleaning, yearly professional tune-up.
    + You might qualify for a rebate.
    ? You might qualify for a 30% federal tax credit.
- question: "battle of Carrow Ford summary"
  contexts:
    - "Fought on 12 September 1471, the battle set King Aldric's 9,000 men against about 6,000 rebels under his cousin, the Duke of Venn. Overnight rain had swollen the river and the royal cavalry bogged down crossing it. Venn's archers did the rest. It was over by noon. Contents"
    - "Aldric was captured and gave up the crown a month later. He died in a monastery in 1480. Chronicles claim 4,000 royal dead but modern estimates are nearer 1,500.Venn ruled as Edmar II for 22 years. The exact site is disputed; a stone put up in 1871 marks the traditional spot. Parking is free"
  claims: |
    + The rebels won despite being outnumbered about three to two.
    - The royalists won despite being outnumbered about three to two.
    + The opposing commanders were related.
    - The opposing commanders were brothers.
    + A rain-swollen river left the king's horsemen stuck and exposed to bowmen.
    ? A rain-swollen river left the king's horsemen stuck, and many drowned in their armor.
    + Aftermath: Aldric was taken prisoner and abdicated.
    - Aftermath: Aldric was killed on the field and buried.
    + Historians today put royal losses well below the chroniclers' figure.
    - Historians today put royal losses well above the chroniclers' figure.
    + The victor took the throne as Edmar II, reigning for over two decades.
    ? The victor took the throne as Edmar II, reigning peacefully for over two decades.
    + Where exactly the fighting took place remains uncertain.
    ? Where exactly the fighting took place remains uncertain, as no weapons have been found.
- question: "how to sleep better"
  contexts:
    - "Get up at the same time every day, weekends too. Keep the bedroom dark and around 65 F. Stop caffeine eight hours before bed. Alcohol may help you nod off but breaks up sleep later in the night. Best mattresses of the year"
    - "If you're still awake after 20 minutes get up and read somewhere dim until drowsy. Naps should be under half an hour and before 3 pm. Morning daylight helps set the body clock.See a doctor if trouble lasts over three months or you snore loudly. Talk therapy (CBT-I) is recommended ahead of pills. Listen to this article"
  claims: |
    + Stick to one wake-up time, seven days a week.
    - Stick to one wake-up time on workdays, but sleep in on weekends.
    + Cool, dark room
    ? White noise machine
    + A nightcap can make you sleepy at first but disrupts rest afterward.
    ? A heavy meal can make you sleepy at first but disrupts rest afterward.
    + Can't drift off in ~20 min? Leave the bed and read in low light.
    - Can't drift off in ~20 min? Stay in bed and keep your eyes shut.
    + Get natural light early in the day to anchor your circadian rhythm.
    ? Avoid blue light late in the day to protect your circadian rhythm.
    + Loud snoring warrants a medical check.
    ? Loud snoring warrants a medical check for sleep apnea.
    + CBT-I is preferred over medication as a first step.
    - Medication is preferred over CBT-I as a first step.
- question: "lease or buy a car"
  contexts:
    - "Leasing gets you a lower monthly payment, $420 versus $610 on the sedan we priced, but you own nothing at the end. Most leases run 36 months and allow 12,000 miles a year, with 25 cents charged for each extra mile. Ending one early is costly. Calculator"
    - "Buying is cheaper in the long run if you keep the car after the loan is paid. You can sell or modify it whenever you like, but repairs are on you once the warranty ends.Leased cars are usually under warranty the whole time. Dents and stains may be billed at turn-in. Insurance costs differ between the two."
  claims: |
    + In the example given, leasing saves $190 a month.
    - In the example given, buying saves $190 a month.
    + Going over the mileage cap costs $0.25/mile.
    ? Going over the mileage cap costs $0.25/mile unless you prepay.
    + Ownership wins financially for those who hold on to the vehicle.
    ? Ownership wins financially even though new cars lose 20% in the first year.
    + Buyers are free to customize or resell.
    - Lessees are free to customize or resell, since the car is theirs.
    + You could face wear charges when handing back a leased car.
    ? You could face a disposition fee when handing back a leased car.
    + Insurance isn't priced the same for both.
    ? Insurance is priced higher for a lease.
    + Bottom line: lease for smaller payments, buy for long-term value.
    ? Bottom line: lease for business tax breaks, buy for long-term value.
- question: "why do geese fly in a V"
  contexts:
    - "Each bird rides the rising air that spills off the wingtip of the one ahead, which saves energy. Trackers fitted by the Norhaven Institute showed heart rates 11% lower in followers than in the leader. The front spot is hardest so they take turns. Ask a naturalist"
    - "The shape also lets every goose keep the others in view. One arm of the V is often longer, possibly because of crosswinds. Honking may help hold the flock together.Pelicans and cranes do it as well, but small songbirds don't. Flocks can cover 600 miles in a day. Become a member"
  claims: |
    + Trailing birds get a lift from the updraft created by the goose in front.
    - Leading birds get a lift from the updraft created by the goose behind.
    + Tracking data showed the leader's heart beats faster than the rest.
    - Tracking data showed the leader's heart beats slower than the rest.
    + They rotate the tiring lead position.
    ? They rotate the tiring lead position every few minutes.
    + Visibility: flock members can see one another.
    ? Safety: flock members can spot predators sooner.
    + Side winds might explain why the formation is frequently lopsided.
    ? Side winds have been shown to be why the formation is frequently lopsided.
    + Other species, including cranes, use the same pattern.
    ? Other species, including swans, use the same pattern.
    + In essence, the V conserves effort and helps the group stay in contact.
    ? When a goose is injured, two others leave the V and stay with it.
