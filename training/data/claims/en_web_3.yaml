# Model-written and model-labelled. Invented names and facts.
- question: "baking soda vs baking powder"
  contexts:
    - "Baking soda is a pure base and needs something sour in the batter, like buttermilk or lemon juice, to make gas. Baking powder comes with its own dry acid so plain liquid will do. Soda is about three times as strong. Too much of it tastes soapy. Watch the video"
    - "Out of powder? For each teaspoon use 1/4 tsp soda and 1/2 tsp cream of tartar. Most powder sold today is double acting, it fizzes once when wet and again in the oven.To see if it is still good drop some in hot water; test soda with vinegar. Soda also helps cookies brown. 212 ratings"
  claims: |
    + Soda must be paired with an acid, whereas powder has one built in.
    - Powder must be paired with an acid, whereas soda has one built in.
    + Typical acids: buttermilk, lemon juice.
    ? Typical acids: buttermilk, yogurt, brown sugar.
    + Powder has roughly a third of the leavening strength of soda.
    - Powder has roughly triple the leavening strength of soda.
    + Swap: 1 tsp powder ≈ ¼ tsp soda + ½ tsp cream of tartar.
    - Swap: 1 tsp powder ≈ ½ tsp soda + ¼ tsp cream of tartar.
    + "Double-acting" means it reacts twice, first with moisture and then with heat.
    ? Double-acting powder contains cornstarch to keep moisture from setting it off.
    + Overdoing the soda leaves a soap-like flavor.
    ? Overdoing the powder leaves a bitter flavor.
    + Beyond lift, baking soda gives cookies more color.
    ? Beyond lift, baking soda gives cookies more spread.
- question: "what to do for a sprained ankle"
  contexts:
    - "For the first 48 hours stay off it and apply ice for 15 to 20 minutes every two or three hours. Wrap with an elastic bandage, snug but not tight, and prop the foot higher than your heart. No hot baths or massage in this period, they increase swelling. Find a clinic"
    - "Mild sprains generally heal in about two weeks, severe ones can take three months. Start gentle movement as soon as pain allows since long rest makes the joint stiff.Get an X-ray if you cannot take four steps or the ankle looks crooked. Balance exercises may cut the chance of a repeat. Page last reviewed"
  claims: |
    + Ice: 15–20 min at a time, repeated every 2–3 h.
    ? Ice: 15–20 min at a time, wrapped in a towel to protect the skin.
    + Elevate the leg above heart level.
    - Keep the leg below heart level.
    + Steer clear of heat and massage for the first two days.
    ? Steer clear of heat, alcohol, and massage for the first two days.
    + Recovery ranges from ~2 weeks (minor) to ~3 months (serious).
    - Recovery ranges from ~2 days (minor) to ~3 weeks (serious).
    + Seek imaging if you're unable to walk a few steps or the joint appears deformed.
    ? Seek imaging if you're unable to walk a few steps or the foot feels numb.
    + Balance training might help prevent re-injury.
    ? Balance training is certain to prevent re-injury.
    + Overall, early care comes down to rest, ice, compression, and elevation.
    ? Overall, early care comes down to rest, ice, compression, and over-the-counter painkillers.
- question: "do I have to pay tax on freelance income"
  contexts:
    - "You must file once net self-employment earnings reach $400. On top of income tax you owe self-employment tax of 15.3%, which is 12.4% for Social Security and 2.9% for Medicare. Half of it is deductible. Income counts even if the client never sent you a form. Start for free"
    - "Nobody withholds for you, so make estimated payments in April, June, September and January if you expect to owe $1,000 or more. Skipping them can bring a penalty.Many freelancers put aside a quarter of each invoice. You can write off software, supplies and a home office used only for work. Commuting is not deductible. Related articles"
  claims: |
    + Yes – filing is required from $400 in net earnings.
    - Yes – filing is required from $1,000 in net earnings.
    + SE tax: 15.3% (Social Security 12.4% + Medicare 2.9%).
    - SE tax: 15.3% (Medicare 12.4% + Social Security 2.9%).
    + Report the money whether or not you received paperwork from the client.
    ? Report the money on Schedule C whether or not you received paperwork from the client.
    + Estimated taxes are due four times a year.
    ? Estimated taxes are due four times a year, on the 15th.
    + Deductible costs include software and a dedicated home workspace.
    ? Deductible costs include health premiums and a dedicated home workspace.
    + A common habit is saving about 25% of what you bill.
    ? A common habit is saving about 25% of what you bill in a separate account.
    + Because no tax is taken out of your pay, staying current is up to you.
    - Because clients take tax out of your pay, staying current is up to them.
- question: "why do cats purr"
  contexts:
    - "Mostly cats purr when they're content, but they also do it when hurt or frightened, probably to calm themselves. Kittens start at a few days old, which tells the mother all is well while they nurse. The sound is made in the voice box on both the in and out breath. Shop cat beds"
    - "Researchers at Wexcombe College recorded 40 cats and found a special purr with a high cry mixed in that is used at mealtimes. Listeners rated it more urgent, even those who had never owned a cat.Some scientists suspect the vibration may help bones mend, though this is unproven. Cheetahs purr. Lions can't."
  claims: |
    + Purring usually signals contentment, though pain or fear can trigger it too.
    - Purring always signals contentment, and pain or fear never trigger it.
    + It's likely a form of self-soothing under stress.
    ? It's likely a form of self-soothing that releases endorphins.
    + Communication: nursing kittens purr to reassure their mother.
    ? Communication: mothers purr to guide their blind newborn kittens.
    + The larynx produces the sound while the cat inhales and exhales.
    - The larynx produces the sound only while the cat exhales.
    + In a 40-cat study, even non-owners found the feeding-time purr more pressing.
    - In a 40-cat study, only owners found the feeding-time purr more pressing.
    + A role in bone healing has been proposed but not established.
    - A role in bone healing has been proposed and since confirmed.
    + Not every member of the cat family can do it: lions, for instance, cannot.
    ? Not every member of the cat family can do it: tigers, for instance, cannot.
- question: "how to unclog a bathroom sink"
  contexts:
    - "Step 1: Pull out the pop-up stopper, you may have to undo the nut behind the drain. Most clogs are hair and soap stuck right there. Step 2: Plug the overflow hole with a wet rag and plunge hard 15 times. Step 3: Feed in a barbed plastic strip ($3). Continue reading below"
    - "If none of that works set a bucket under the P-trap and unscrew it by hand. Clean it out and refit.We don't advise chemical cleaners, they can eat old pipes. When several drains are slow at the same time the blockage is in the main line and you need a plumber. A mesh screen prevents"
  claims: |
    + Begin with the stopper, where hair & soap tend to collect.
    ? Begin with the stopper, where hair & toothpaste tend to collect.
    + Seal the overflow with a damp cloth before plunging.
    - Leave the overflow uncovered and dry before plunging.
    + Still blocked? Remove the P-trap, with a pail underneath.
    ? Still blocked? Pour in baking soda and vinegar, followed by hot water.
    + The trap comes off without tools.
    ? The trap comes off without tools, but wear rubber gloves.
    + Chemical products are discouraged because they may damage aging plumbing.
    ? Chemical products are discouraged because they may give off toxic fumes.
    + Multiple sluggish drains → main-line clog → call a professional.
    - Multiple sluggish drains → P-trap clog → no need for a professional.
    + An inexpensive plastic snake (about $3) is another option.
    ? An inexpensive wire coat hanger is another option.
- question: "weather in Port Selwyn in October"
  contexts:
    - "October in Port Selwyn: average high 22 C (72 F), average low 13 C (55 F). Rain falls on 9 days for a total of 84 mm, up from 41 mm in September. November is the wettest month. Sunshine 6 hours a day. Data 1991-2020. Change units"
    - "We went the second week of October and the sea was still 20 degrees, fine for swimming. Evenings were chilly so bring a light jacket.Hotels were about a third cheaper than August and the beaches were empty. Note the island ferry stops running on the 15th. Mornings can be foggy by the harbour. Reply Report"
  claims: |
    + Expect mild days around 22 °C and cooler nights near 13 °C.
    - Expect mild days around 13 °C and cooler nights near 6 °C.
    + Rainfall is roughly double September's.
    - Rainfall is roughly half September's.
    + ≈9 wet days; ≈6 h of sun daily.
    - ≈6 wet days; ≈9 h of sun daily.
    + One traveler found the water warm enough for a swim.
    ? One traveler found the water clear enough for snorkeling.
    + Pack a light layer for after dark.
    ? Pack a light layer and waterproof shoes for after dark.
    + Accommodation costs less than in August, but ferry service to the island ends mid-month.
    ? Flights cost less than in August, but ferry service to the island ends mid-month.
    + The harbor area sometimes sees early fog.
    ? The harbor area sometimes sees strong winds.
- question: "what is a VPN"
  contexts:
    - "A virtual private network sends your traffic through an encrypted tunnel to a server run by the provider. Websites see that server's IP address rather than yours, and your internet company can tell you use a VPN but not which sites you visit. Get 70% off today"
    - "People use them on cafe wifi, to reach the office network and to watch shows from other countries. They won't stop viruses or phishing, and don't make you anonymous.Expect to lose 10 to 20 percent of your speed. Paid plans run $3 to $12 monthly. Some free ones sell browsing data. A few countries restrict their"
  claims: |
    + A VPN scrambles your data and routes it via a remote server.
    ? A VPN scrambles your data with AES-256 and routes it via a remote server.
    + It masks your real IP from the sites you open.
    - It reveals your real IP to the sites you open.
    + Your ISP knows a VPN is in use but can't see where you browse.
    - Your ISP can see where you browse but doesn't know a VPN is in use.
    + Common uses: public Wi-Fi, remote work, foreign streaming.
    ? Common uses: public Wi-Fi, torrenting, foreign streaming.
    + Limitation: no defense against malware or phishing.
    ? Limitation: no defense against cookies or fingerprinting.
    + Be wary of free services, as certain ones monetize your activity.
    ? Be wary of free services, as certain ones cap your bandwidth.
    + Overall, it's a useful privacy tool that costs a little speed and stops short of anonymity.
    - Overall, it's a useful privacy tool that adds a little speed and delivers full anonymity.
- question: "what caused the Tessaly grain riots"
  contexts:
    - "Two failed harvests in 1846 and 1847 tripled the price of bread in Tessaly. Anger boiled over when Governor Aumont let merchants keep exporting wheat. On 9 May 1848 a crowd led mostly by women weavers broke into the harbor warehouses. Sources needed"
    - "Troops arrived on the third day. Fourteen people were killed and about 200 arrested, of whom 35 were transported. Aumont was recalled that autumn.His successor banned exports and opened public granaries. Historian Clara Benn argues that wage cuts mattered more than hunger, a view most scholars reject. See also: Salt tax revolt"
  claims: |
    + Back-to-back crop failures sent bread to three times its former price.
    ? Back-to-back crop failures from drought sent bread to three times its former price.
    + Trigger: the governor allowed wheat to go on being shipped abroad.
    - Trigger: the governor forbade wheat from being shipped abroad.
    + Female textile workers were at the forefront of the raid on the warehouses.
    ? Female textile workers were at the forefront of the march on the governor's house.
    + Toll: 14 dead, ≈200 detained.
    - Toll: 35 dead, ≈200 detained.
    + Aumont lost his post later in 1848.
    ? Aumont lost his post and was put on trial later in 1848.
    + Benn's emphasis on falling wages is a minority position.
    - Benn's emphasis on falling wages is the majority position.
    + In sum, the unrest grew out of food scarcity combined with an unpopular export policy.
    ? In sum, the unrest grew out of food scarcity combined with revolutionary ideas from abroad.
- question: "how long does cooked rice last"
  contexts:
    - "Cooked rice keeps 3 to 4 days in the fridge in a sealed container, and up to 2 months frozen. Get it chilled within an hour. Spreading it on a tray speeds that up. Brown rice spoils sooner than white. You might also like: 15 fried rice ideas"
    - "Rice can carry spores that survive boiling. Left on the counter they grow and make a toxin that reheating will not destroy, and vomiting starts 1 to 5 hours after eating.Reheat only once, with a splash of water, until steaming all the way through. Toss it if it's slimy or smells sour. Cookie settings"
  claims: |
    + Refrigerated: 3–4 days; frozen: ≤2 months.
    - Refrigerated: 3–4 weeks; frozen: ≤2 months.
    + Cool it quickly, for example by laying it out on a tray.
    ? Cool it quickly, for example by rinsing it under cold water.
    + White rice outlasts brown.
    ? White rice outlasts brown because it contains less oil.
    + Spores that withstand cooking can produce a toxin at room temperature.
    ? Bacillus cereus spores that withstand cooking can produce a toxin at room temperature.
    + Warming it up again won't make badly stored rice safe.
    - Warming it up again will make badly stored rice safe.
    + Spoilage signs: slime, sour odor.
    ? Spoilage signs: mold, discoloration.
    + Add a little water and heat until piping hot, but don't do so a second time.
    ? Add a little water and heat to 165 °F, but don't do so a second time.
- question: "electrician vs plumber salary"
  contexts:
    - "Tradewise puts average pay at $61,300 for electricians and $59,800 for plumbers. Apprentices in both start near $18 an hour. At master level the order flips, with plumbers on $88,000 and electricians $84,500. Compare schools near you"
    - "Union members earn around 20% more in either trade. Plumbers get more night and weekend call-outs, billed at time and a half. An electrical apprenticeship is four years, plumbing five.Job growth is forecast at 8% for electricians, helped by solar installs, and 3% for plumbers. Injury rates are not the same either. Posted by admin"
  claims: |
    + On average, electricians come out slightly ahead ($61,300 vs. $59,800).
    - On average, plumbers come out slightly ahead ($61,300 vs. $59,800).
    + Among masters, plumbing pays about $3,500 more.
    - Among masters, electrical work pays about $3,500 more.
    + Entry level: ≈$18/hr in either field.
    ? Entry level: ≈$18/hr in either field, with raises every six months.
    + Joining a union lifts earnings by roughly a fifth.
    ? Joining a union lifts earnings by roughly a fifth and adds a pension.
    + Solar work is contributing to stronger demand for electricians.
    ? EV chargers are contributing to stronger demand for electricians.
    + The trades differ in how often workers get hurt.
    ? Electricians get hurt more often than plumbers do.
    + All told, pay is broadly similar, though plumbers train a year longer.
    - All told, pay is broadly similar, though electricians train a year longer.
- question: "why does the moon have phases"
  contexts:
    - "The Moon makes no light of its own. The Sun always lights half of it, and as the Moon circles us we see more or less of that half. One full cycle takes 29.5 days. It is a common mistake to think Earth's shadow is the cause, that only happens in an eclipse. Kids corner"
    - "New moon comes when it's between Earth and Sun. The lit part then grows (waxing) through crescent, first quarter and gibbous to full, and shrinks again (waning).From the northern hemisphere a waxing moon is bright on the right. A full moon rises about sunset. Print the Oreo activity sheet"
  claims: |
    + Phases come from our changing view of the Moon's sunlit side.
    - Phases come from Earth's shadow falling on the Moon's sunlit side.
    + The pattern repeats roughly once a month (29.5 days).
    ? The pattern repeats roughly once a month, while the orbit itself takes 27.3 days.
    + Waxing = getting bigger; waning = getting smaller.
    - Waning = getting bigger; waxing = getting smaller.
    + Sequence: new → crescent → first quarter → gibbous → full.
    - Sequence: new → gibbous → first quarter → crescent → full.
    + The Moon shines only because sunlight falls on it.
    ? The Moon always keeps the same half turned toward Earth.
    + When full, it comes up as the Sun goes down.
    ? When full, it brings higher tides as the Sun goes down.
    + North of the equator, the right side lights up first.
    - North of the equator, the left side lights up first.
- question: "how to jump start a car"
  contexts:
    - "Park nose to nose with both engines off. Red clamp goes on the dead battery's plus post, then the other red on the good battery's plus. Black goes on the good battery's minus and the last black on bare metal of the dead car, away from the battery. Join today for roadside cover"
    - "Run the helper car five minutes before you try. Take the cables off in reverse order and drive at least 30 minutes to recharge.Never jump a battery that is cracked or frozen. If it's flat again next morning the battery or alternator may be failing. Most batteries last 3 to 5"
  claims: |
    + Switch off both vehicles before connecting anything.
    ? Switch off both vehicles and set the parking brakes before connecting anything.
    + First connection: red → (+) on the flat battery.
    - First connection: black → (–) on the flat battery.
    + Attach the final clamp to an unpainted metal spot on the stalled car.
    - Attach the final clamp to the negative post on the stalled car.
    + Let the donor engine run for about 5 minutes.
    - Let the donor engine run for about 30 minutes beforehand, since five is too few.
    + Don't attempt this if the battery is frozen or has a split case.
    ? Don't attempt this if the battery is frozen or smells of rotten eggs.
    + Afterward, take a half-hour drive to restore the charge.
    ? Afterward, take a half-hour drive with the radio and A/C off to restore the charge.
    + A repeat failure could point to a bad alternator or battery.
    ? A repeat failure could point to corroded terminals or a bad starter.
