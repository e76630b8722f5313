# Model-written. Each block is one subject, and each answer meets only its own question.
- |
  How long is the Brisa kettle's warranty? => The Brisa kettle comes with a two-year warranty.
  How much water does the Brisa kettle hold? => The Brisa kettle holds 1.7 litres of water.
  How do I descale the Brisa kettle? => Boil diluted vinegar in it, then rinse twice.
  brisa kettle colours => The Brisa kettle comes in black, cream and red.
- |
  When does Holm Bakery open? => Holm Bakery opens at 6:30 every morning.
  Where is Holm Bakery? => You'll find it at 14 Mill Lane.
  Who owns Holm Bakery? => Holm Bakery is owned by Greta Lindahl.
  Does Holm Bakery take cards? => Yes, Visa and Mastercard are both accepted.
- |
  How many vacation days do employees get? => Employees get 26 vacation days a year.
  Who approves my vacation request? => Your line manager approves your vacation request.
  Can I carry over unused vacation days? => No, any remaining leave expires in December.
  How do I request vacation? => Open the HR portal and submit the absence form.
- |
  How much does Notewick cost? => Notewick costs $8 per user each month.
  Does Notewick work offline? => Yes, Notewick works without an internet connection.
  notewick export formats => Notewick exports to PDF, HTML and Markdown.
  I forgot my Notewick password => Click the reset link on the sign-in page.
- |
  What interest does the Alder savings account pay? => The Alder savings account pays 3.2% interest.
  What is the minimum deposit for Alder savings? => You need at least £50 to start.
  Who can open an Alder savings account? => Any resident over 18 can open an Alder savings account.
  When is Alder savings interest paid? => Interest is paid on the first of each month.
- |
  How do I book at Fernhill Clinic? => Call reception or use the patient app.
  Where can I park at Fernhill Clinic? => Parking at Fernhill Clinic is behind the east wing.
  Does Fernhill Clinic treat children? => Yes, Fernhill Clinic treats children of all ages.
  fernhill clinic missed appointment fee => Fernhill Clinic charges $30 for a missed appointment.
- |
  How long does the Skerry ferry take? => The crossing lasts about 50 minutes.
  How much is a Skerry ferry ticket? => A Skerry ferry ticket costs €14.
  Are dogs allowed on the Skerry ferry? => Yes, dogs are allowed on the Skerry ferry if leashed.
  When does the last Skerry ferry leave? => The last Skerry ferry leaves at 9:15 pm.
- |
  How far away is Mars from the Sun? => Mars is about 228 million kilometres from the Sun.
  Why is Mars red? => Iron oxide dust covers its surface.
  How many moons does Mars have? => Mars has two moons.
  How long is a year on Mars? => A year on Mars lasts 687 Earth days.
- |
  When was the Eiffel Tower completed? => The Eiffel Tower was completed in 1889.
  How tall is the Eiffel Tower? => It stands 330 metres high.
  What is the Eiffel Tower made of? => The Eiffel Tower is made of wrought iron.
  Why was the Eiffel Tower built? => It served as the centrepiece of a world's fair.
- |
  What is the range of the Velto e-bike? => The Velto e-bike goes 90 km on one charge.
  How long does the Velto e-bike take to charge? => The Velto e-bike charges fully in four hours.
  How fast does the Velto e-bike go? => Its top speed is 25 km/h.
  my velto brakes keep squeaking => Clean the rotors with alcohol and replace worn pads.
- |
  How long do I have to return Marlo orders? => You can return Marlo orders within 30 days.
  Who pays for Marlo return shipping? => The customer covers the postage.
  Which items can't be returned to Marlo? => Swimwear and earrings can't be returned to Marlo.
  Where do I send Marlo returns? => Send Marlo returns to our Leeds warehouse.
- |
  What time is check-in at Hotel Orla? => Check-in at Hotel Orla starts at 3 pm.
  Does Hotel Orla have a pool? => Yes, there's a heated one on the roof.
  How many rooms does Hotel Orla have? => Hotel Orla has 64 rooms.
  hotel orla breakfast price => Breakfast at Hotel Orla is €18 per person.
- |
  What is photosynthesis? => Photosynthesis is how plants turn light into chemical energy.
  Where in the cell does photosynthesis happen? => Photosynthesis happens in the chloroplasts.
  Which gas does photosynthesis release? => It gives off oxygen.
  Why does photosynthesis slow in the cold? => The enzymes involved work less quickly at low temperatures.
- |
  What is the Quillon API rate limit? => The Quillon API allows 600 requests per minute.
  How do I authenticate with the Quillon API? => Send your token in the Authorization header.
  Which format does the Quillon API return? => The Quillon API returns JSON.
  When will Quillon API v1 be retired? => Quillon API v1 will be retired next March.
- |
  How much is Ironleaf gym membership? => Ironleaf gym membership is £35 a month.
  How do I cancel my Ironleaf membership? => Email the front desk with your member number.
  Can I bring a guest to Ironleaf? => Yes, you can bring one guest to Ironleaf.
  ironleaf gym sunday hours => Ironleaf gym is open 8 to 6 on Sundays.
- |
  Which ink does the Pexa printer use? => The Pexa printer uses 410 series cartridges.
  Can the Pexa printer print double-sided? => Yes, it has automatic duplexing.
  My Pexa printer is jammed again => Open the rear flap and gently pull the sheet out.
  How fast is the Pexa printer? => The Pexa printer prints 22 pages per minute.
- |
  When are expense claims due? => Expense claims are due by the fifth of each month.
  What is the daily meal expense limit? => The daily meal expense limit is $60.
  Do expense claims need receipts? => Yes, attach proof of purchase for everything.
  Who reviews expense claims? => Expense claims are reviewed by the finance team.
- |
  Where was Marie Curie born? => Marie Curie was born in Warsaw.
  Which elements did Marie Curie discover? => She discovered polonium and radium.
  When did Marie Curie die? => Marie Curie died in 1934.
  Who was Marie Curie's husband? => Marie Curie was married to the physicist Pierre Curie.
- |
  aerwin cabin bag weight limit => Aerwin cabin bags may weigh up to 8 kg.
  How much does Aerwin charge for checked bags? => Aerwin charges €35 for each checked bag.
  Aerwin lost my suitcase => File a missing luggage report at the arrivals desk.
  When does Aerwin bag drop close? => Aerwin bag drop closes 45 minutes before departure.
- |
  How many books can I borrow from Elmgate Library? => You can borrow twelve books from Elmgate Library.
  How long do Elmgate Library loans last? => Elmgate Library loans last three weeks.
  What is the late fine at Elmgate Library? => Overdue items cost 20 cents a day.
  Does Elmgate Library have study rooms? => Yes, Elmgate Library has study rooms.
- |
  Are Sono earbuds waterproof? => No, Sono earbuds only withstand light splashes.
  How do I pair Sono earbuds? => Hold the case button, then select them in Bluetooth settings.
  sono earbuds battery life => The battery in Sono earbuds lasts seven hours.
  Where are Sono earbuds made? => Sono earbuds are made in Vietnam.
- |
  What does Pawsure insurance cover? => Pawsure insurance covers accidents, illness and surgery.
  What is the Pawsure deductible? => The Pawsure deductible is $200 per year.
  How do I file a Pawsure claim? => Upload the vet's invoice in the app.
  How long do Pawsure claims take? => Most are settled within ten working days.
- |
  What do emperor penguins eat? => Emperor penguins eat fish, krill and squid.
  Where do emperor penguins live? => Emperor penguins live in Antarctica.
  How tall are emperor penguins? => Adults reach a little over one metre.
  Can emperor penguins fly? => No, emperor penguins are flightless.
- |
  How much data does the Nuvo plan include? => The Nuvo plan includes 40 GB of data.
  Can I keep my number with Nuvo? => Yes, you can transfer your existing number to Nuvo.
  nuvo minimum contract length => The Nuvo contract runs for at least twelve months.
  Why is my Nuvo bill higher this month? => You were charged extra for international calls.
- |
  Who teaches the pottery course? => The pottery course is taught by Ines Duarte.
  When does the pottery course start? => The pottery course starts on 9 September.
  What should I bring to the pottery course? => Just an apron and an old towel.
  How big are the pottery classes? => Each group has at most eight students.
- |
  How do I install Grivo? => Download the setup file and run it.
  Which licence does Grivo use? => Grivo is released under the MIT licence.
  What language is Grivo written in? => Grivo is written in Rust.
  Where does Grivo store its logs? => Grivo stores its logs in /var/log/grivo.
- |
  How wide is the Lunde sofa? => The Lunde sofa is 210 cm wide.
  What fabric is the Lunde sofa? => It's upholstered in a linen blend.
  Does the Lunde sofa need assembly? => No, the Lunde sofa arrives fully assembled.
  lunde sofa delivery time => The Lunde sofa is delivered in four to six weeks.
- |
  When did the Titanic sink? => The Titanic sank on 15 April 1912.
  Why did the Titanic sink? => An iceberg breached the hull and flooded the compartments.
  Who was the Titanic's captain? => The captain of the Titanic was Edward Smith.
  Where was the Titanic built? => The Titanic was built in Belfast.
- |
  What is the Corvo card's annual fee? => The Corvo card has a $95 annual fee.
  Someone stole my Corvo card => Freeze it in the app and call us immediately.
  How much cashback does the Corvo card give? => The Corvo card gives 1.5% cashback.
  Does the Corvo card work abroad? => Yes, it's accepted worldwide.
- |
  How long does the Westby blood test take? => The Westby blood test takes about five minutes.
  Must I fast before the Westby blood test? => Yes, eat nothing for ten hours beforehand.
  When will my Westby blood test results arrive? => Your blood test results will arrive on Thursday.
  What does the Westby blood test measure? => The Westby blood test measures cholesterol and glucose.
- |
  What cuisine does Casa Miro serve? => Casa Miro serves Catalan food.
  Do I need a reservation at Casa Miro? => No, walk-ins are always welcome.
  Who is the chef at Casa Miro? => The chef at Casa Miro is Pau Ferrer.
  casa miro dress code => The dress code at Casa Miro is smart casual.
- |
  How many days can staff work remotely? => Staff can work remotely three days a week.
  Can I work remotely from another country? => No, remote work from abroad is not permitted.
  What equipment do remote workers get? => The company supplies a laptop and monitor.
  When did the remote work policy begin? => The remote work policy took effect in June 2021.
- |
  How loud is the Dusto vacuum? => The Dusto vacuum runs at 62 decibels.
  How often should I replace the Dusto filter? => Replace the Dusto filter every three months.
  Why won't my Dusto vacuum dock? => Dirty sensors are stopping it from finding the base.
  Can the Dusto vacuum mop? => Yes, the Dusto vacuum also mops floors.
- |
  What is the chemical symbol for gold? => The chemical symbol for gold is Au.
  melting point of gold => Gold melts at 1,064 degrees Celsius.
  Which country mines the most gold? => China is the largest producer.
  Is gold magnetic? => No, magnets don't attract pure gold.
- |
  How long is the Raven Ridge trail? => The Raven Ridge trail is 17 km long.
  Where does the Raven Ridge trail start? => It begins beside the old quarry.
  Can I camp on the Raven Ridge trail? => No, camping is banned along the Raven Ridge trail.
  best season for raven ridge trail => Early autumn is best for the Raven Ridge trail.
- |
  How often does Vaultin run backups? => Vaultin runs backups every six hours.
  How long does Vaultin keep backups? => Vaultin keeps backups for 90 days.
  Are Vaultin backups encrypted? => Yes, everything is protected with AES-256.
  How do I restore a Vaultin backup? => Open History, pick a snapshot and click Recover.
- |
  How old must I be to rent from Roadly? => You must be 21 to rent from Roadly.
  roadly deposit amount => Roadly takes a deposit of €300.
  Which documents do I need for a Roadly rental? => Bring your driving licence and passport.
  Does Roadly limit mileage? => No, all Roadly rentals have unlimited mileage.
- |
  Who wrote Frankenstein? => Frankenstein was written by Mary Shelley.
  When was Frankenstein published? => Frankenstein was first published in 1818.
  What is Frankenstein about? => A scientist creates a living being and then abandons it.
  Which genre is Frankenstein? => Frankenstein is Gothic fiction and early science fiction.
- |
  Which day is rubbish collected in Oakby? => Rubbish in Oakby is collected on Tuesdays.
  What goes in Oakby's blue bin? => Paper and cardboard go in Oakby's blue bin.
  Oakby council didn't empty my bin => Report the missed collection online and a crew will return.
  How much is a replacement bin in Oakby? => A new one costs £25.
- |
  How do I reset the Linka router? => Press the pinhole button for ten seconds.
  How many ports does the Linka router have? => The Linka router has four Ethernet ports.
  What does the Linka router's orange light mean? => The orange light means the internet connection is down.
  Does the Linka router support WPA3? => Yes, the Linka router supports WPA3.
- |
  How much is rent for the Birch Street flat? => Rent for the Birch Street flat is £1,100 monthly.
  Is the Birch Street flat furnished? => No, you'll need to bring your own furniture.
  When is the Birch Street flat available? => The Birch Street flat is available from 1 May.
  Which floor is the Birch Street flat on? => It's on the third.
- |
  What causes earthquakes? => Earthquakes are caused by rock suddenly slipping along faults.
  How are earthquakes measured? => Seismometers record the ground's motion.
  Where do most earthquakes occur? => Most earthquakes occur around the Pacific rim.
  What should I do during an earthquake? => Drop, take cover and hold on.
- |
  When is payday at Norvik? => Norvik pays salaries on the 25th.
  Where can I find my Norvik payslip? => Your Norvik payslip is under Documents in the staff portal.
  norvik overtime rate => Overtime at Norvik is paid at time and a half.
  Norvik underpaid me this month => Contact payroll and they will transfer the difference.
- |
  Does the Crunchel bar contain nuts? => Yes, the Crunchel bar contains almonds.
  How many calories are in a Crunchel bar? => A Crunchel bar has 190 calories.
  Where can I buy Crunchel bars? => Most supermarkets stock them.
  How should I store Crunchel bars? => Keep them somewhere cool and dry.
- |
  How much is entry to the Harbour Museum? => Entry to the Harbour Museum costs $12.
  Can I take photos in the Harbour Museum? => Yes, as long as the flash is off.
  Which day is the Harbour Museum closed? => The Harbour Museum is closed on Mondays.
  Who founded the Harbour Museum? => The Harbour Museum was founded by Captain Ada Rowe.
- |
  How many people can join a Meetra call? => Up to 150 people can join a Meetra call.
  How do I record a Meetra call? => Click the red circle in the toolbar.
  Nobody can hear me on Meetra => Unmute yourself and select the correct microphone.
  Which browsers does Meetra support? => Meetra supports Chrome, Firefox and Safari.
- |
  When did the Berlin Wall fall? => The Berlin Wall fell on 9 November 1989.
  How long was the Berlin Wall? => The Berlin Wall ran for about 155 kilometres.
  Why was the Berlin Wall built? => It was meant to stop East Germans fleeing west.
  Who built the Berlin Wall? => The East German government built the Berlin Wall.
- |
  How much can I borrow with a Penfold loan? => You can borrow up to $25,000 with a Penfold loan.
  Can I repay my Penfold loan early? => Yes, you may settle the balance at any time.
  Why was my Penfold loan declined? => Your Penfold loan was declined because your income was too low.
  penfold loan approval time => Penfold loans are approved within two business days.
- |
  How often should I water a snake plant? => Water a snake plant every two to three weeks.
  Is a snake plant toxic to cats? => Yes, chewing the leaves can make them sick.
  Where do snake plants come from? => Snake plants are native to West Africa.
  How do I propagate a snake plant? => Cut off a leaf and root it in soil.
- |
  How do I track my Zipto parcel? => Enter your reference number on the website.
  What is Zipto's maximum parcel weight? => Zipto accepts parcels weighing up to 30 kg.
  Does Zipto deliver on Sundays? => No, Zipto delivers Monday to Saturday only.
  My Zipto parcel arrived crushed => Send us photos of the damage for a refund.
- |
  Where is the Fenlight festival held? => The Fenlight festival is held at Marsh Farm.
  Who is headlining the Fenlight festival? => The Paper Owls top the bill.
  When is the Fenlight festival? => The Fenlight festival runs from 12 to 14 July.
  Are Fenlight festival tickets refundable? => No, Fenlight festival tickets cannot be refunded.
- |
  What is insulin? => Insulin is a hormone that lowers blood sugar.
  Which organ makes insulin? => Insulin is made by the pancreas.
  When was insulin discovered? => Insulin was discovered in 1921.
  How should unopened insulin be stored? => Keep it refrigerated, and never freeze it.
- |
  How much memory does the Kestra laptop have? => The Kestra laptop has 16 GB of memory.
  kestra laptop screen size => The display measures 14 inches.
  Why is my Kestra laptop so hot? => Your Kestra laptop overheats because dust is blocking the fan.
  Which operating system does the Kestra laptop run? => The Kestra laptop ships with Ubuntu.
- |
  How long is parental leave at Dunmore? => Parental leave at Dunmore lasts 20 weeks.
  Is Dunmore parental leave paid? => Yes, you keep your full salary throughout.
  Who qualifies for Dunmore parental leave? => All permanent employees qualify for Dunmore parental leave.
  How much notice does Dunmore parental leave require? => Tell your manager two months ahead.
- |
  How do I earn Bloom points? => Scan your loyalty card whenever you pay.
  When do Bloom points expire? => Bloom points expire after 18 months.
  What is a Bloom point worth? => Each Bloom point is worth one cent.
  Can I give Bloom points to a friend? => No, Bloom points are not transferable.
- |
  How high is Mount Everest? => Mount Everest is 8,849 metres high.
  Who first climbed Mount Everest? => Edmund Hillary and Tenzing Norgay reached the summit first.
  Where is Mount Everest? => Mount Everest is on the border of Nepal and China.
  How did Mount Everest form? => The Indian plate collided with Eurasia, pushing rock upward.
- |
  How much is a check-up at Pearl Dental? => A check-up at Pearl Dental costs £55.
  Is Pearl Dental taking new patients? => Yes, registration is currently open.
  pearl dental phone number => You can call Pearl Dental on 555-0142.
  How many dentists work at Pearl Dental? => Five dentists work at Pearl Dental.
- |
  How many can play Castle Drift? => Castle Drift is for two to five players.
  How long does a Castle Drift game last? => Expect about 45 minutes.
  How do you win Castle Drift? => Be the first to build three towers.
  Who designed Castle Drift? => Castle Drift was designed by Oren Malik.
- |
  Which platform does the Nightline train leave from? => The Nightline train leaves from platform 7.
  Is there wifi on the Nightline train? => Yes, every carriage has wireless internet.
  Why is the Nightline train delayed? => The Nightline train is delayed by a signal failure.
  nightline train stops => The Nightline train calls at Ashby, Corwen and Dale.
- |
  What personal data does Trelia collect? => Trelia collects your name, email and location.
  Does Trelia sell my data? => No, Trelia never sells your data.
  How do I delete my Trelia data? => Go to Privacy and choose Erase Everything.
  Where is Trelia's data hosted? => The servers are in Ireland.
- |
  What temperature should I bake sourdough at? => Bake sourdough at 230 degrees Celsius.
  Which flour is best for sourdough? => Strong white bread flour is best for sourdough.
  my sourdough always comes out dense => Use a livelier starter and let the dough rise longer.
  How long does sourdough stay fresh? => A loaf keeps for about four days.
- |
  When is the Ashcombe scholarship deadline? => The Ashcombe scholarship deadline is 31 January.
  How much is the Ashcombe scholarship worth? => Winners receive $5,000 a year.
  Who funds the Ashcombe scholarship? => The Ashcombe scholarship is funded by former students.
  How many Ashcombe scholarships are awarded? => Ten Ashcombe scholarships are awarded annually.
- |
  How many hearts does an octopus have? => An octopus has three hearts.
  Why is octopus blood blue? => It carries oxygen using a copper-based protein.
  How long do octopuses live? => Most octopuses live one to two years.
  What hunts octopuses? => Sharks, seals and moray eels hunt octopuses.
- |
  What sizes do Fjell boots come in? => Fjell boots come in sizes 36 to 48.
  How do I clean Fjell boots? => Brush off the mud and wipe with a damp cloth.
  Can Fjell boots be resoled? => Yes, any cobbler can resole Fjell boots.
  fjell boots price => A pair costs €160.
- |
  How do I send a Wexby bank transfer? => Tap Pay, enter the recipient's details and confirm.
  What is Wexby's daily transfer limit? => Wexby's daily transfer limit is £10,000.
  How long do Wexby transfers take? => The money usually arrives within two hours.
  Does Wexby charge for transfers? => No, Wexby transfers are free.
- |
  Who built Machu Picchu? => Machu Picchu was built by the Incas.
  When was Machu Picchu built? => It dates from around 1450.
  How do I get to Machu Picchu? => Take the train to Aguas Calientes, then the bus.
  machu picchu altitude => Machu Picchu sits 2,430 metres above sea level.
- |
  How long must company passwords be? => Company passwords must have at least 14 characters.
  How often must company passwords be changed? => Company passwords must be changed once a year.
  Can I share my company password with colleagues? => No, never reveal it to anyone.
  I'm locked out after mistyping my password => Ask the helpdesk to unlock your account.
- |
  How much power does a Helia panel produce? => A Helia panel produces up to 420 watts.
  How long do Helia panels last? => Helia panels last around 25 years.
  Who installs Helia panels? => Our own certified electricians fit them.
  Can Helia panels be recycled? => Yes, Helia panels are recyclable.
- |
  What ages does Acorn Nursery accept? => Acorn Nursery accepts children aged one to five.
  When is pickup at Acorn Nursery? => Collect your child by 5:30 pm.
  Does Acorn Nursery provide lunch? => Yes, Acorn Nursery serves a hot lunch daily.
  acorn nursery waiting list length => The wait for Acorn Nursery is about six months.
- |
  What is a black hole? => A black hole is a region whose gravity traps even light.
  How do black holes form? => Massive stars collapse when their fuel runs out.
  When was a black hole first imaged? => The first black hole image was released in 2019.
  Will the Sun become a black hole? => No, it isn't nearly massive enough.
- |
  How long is the Flixo free trial? => The Flixo free trial lasts 14 days.
  How many screens can stream Flixo at once? => Flixo streams on three screens at once.
  Flixo keeps buffering => Lower the video quality or move closer to your router.
  How do I turn on Flixo subtitles? => Tap the speech bubble and pick a language.
- |
  Where does the Old Town tour meet? => The Old Town tour meets at the clock tower.
  Which languages is the Old Town tour in? => Guides speak English and Italian.
  Is the Old Town tour wheelchair accessible? => Yes, the whole route is step-free.
  What happens to the Old Town tour if it rains? => The Old Town tour goes ahead with umbrellas provided.
- |
  What does error E4 mean on the Aquila washer? => Error E4 means the Aquila washer cannot drain.
  aquila washer load capacity => The Aquila washer takes 9 kg of laundry.
  How long is the Aquila washer's quick cycle? => It finishes in 20 minutes.
  Where does detergent go in the Aquila washer? => Pour it into the drawer's left compartment.
- |
  Who invented the World Wide Web? => Tim Berners-Lee invented the World Wide Web.
  Where was the World Wide Web invented? => The World Wide Web was invented at CERN.
  When was the World Wide Web proposed? => The World Wide Web was proposed in March 1989.
  Why was the World Wide Web created? => Scientists needed an easier way to share documents.
- |
  How do I submit a Voltana meter reading? => Type the digits into the app's Usage tab.
  voltana price per kwh => Voltana charges 27 cents per kWh.
  Where does Voltana's electricity come from? => Voltana's electricity comes from wind farms.
  Voltana billed me twice => Sorry, we'll refund the duplicate payment today.
- |
  What is Tasklo? => Tasklo is a project planning app for small teams.
  Does Tasklo integrate with Slack? => Yes, Tasklo has a Slack integration.
  tasklo maximum attachment size => Files can be up to 100 MB.
  Who can delete a Tasklo project? => Only admins can delete a Tasklo project.
- |
  Wann öffnet das Freibad Lindau? => Das Freibad Lindau öffnet um 8 Uhr.
  Was kostet der Eintritt ins Freibad Lindau? => Der Eintritt ins Freibad kostet fünf Euro.
  Wie warm ist das Wasser im Freibad Lindau? => Es hat 24 Grad.
  Sind Hunde im Freibad Lindau erlaubt? => Nein, Tiere müssen draußen bleiben.
- |
  Wie lange gilt die Garantie des Mokko-Mixers? => Die Garantie des Mokko-Mixers gilt drei Jahre.
  Wie reinige ich den Mokko-Mixer? => Spülen Sie den Behälter mit warmem Wasser aus.
  Wie viel wiegt der Mokko-Mixer? => Der Mokko-Mixer wiegt zwei Kilo.
  Wo wird der Mokko-Mixer hergestellt? => Der Mokko-Mixer wird in Polen hergestellt.
- |
  ¿Cuánto tarda el envío de Solana? => El envío de Solana tarda tres días.
  ¿Cuánto cuesta el envío de Solana? => El envío de Solana cuesta cuatro euros.
  ¿Solana envía a México? => No, solo repartimos dentro de España.
  Mi pedido de Solana llegó roto => Mándenos una foto y se lo cambiaremos.
- |
  ¿Dónde está la clínica Robles? => La clínica Robles está en la calle Mayor.
  ¿Cómo pido cita en la clínica Robles? => Llame a recepción o use la aplicación.
  ¿Quién dirige la clínica Robles? => La doctora Elena Paz dirige la clínica Robles.
  ¿A qué hora cierra la clínica Robles? => Cierra a las ocho de la tarde.
- |
  Combien coûte la carte Azur ? => La carte Azur coûte six euros par mois.
  Comment activer la carte Azur ? => Faites un premier retrait avec votre code.
  Quel est le plafond de la carte Azur ? => Le plafond de la carte Azur est de 2 000 euros.
  J'ai perdu ma carte Azur => Faites opposition immédiatement dans l'application.
- |
  Quand le château de Valmor a-t-il été construit ? => Le château de Valmor a été construit en 1540.
  Combien de temps dure la visite du château ? => Comptez environ deux heures.
  Qui possède le château de Valmor ? => Le château de Valmor appartient à la famille Roche.
  Pourquoi le château de Valmor est-il fermé ? => Sa toiture est en cours de réparation.
- |
  How thick is the Somna mattress? => The Somna mattress is 25 cm thick.
  Should I flip the Somna mattress? => No, it's designed to be used on one side.
  Why does my new Somna mattress smell? => Fresh foam releases odours after unpacking.
  somna mattress trial period => The Somna mattress comes with a 100-night trial.
- |
  How long is the Nile? => The Nile is about 6,650 kilometres long.
  Which sea does the Nile flow into? => The Nile flows into the Mediterranean.
  Why did the Nile flood every year? => Summer rains in Ethiopia swelled the river.
  Where do the Blue and White Nile meet? => The Blue and White Nile meet at Khartoum.
- |
  How much is a Dockside parking permit? => A Dockside parking permit costs £90.
  How long is a Dockside parking permit valid? => A Dockside parking permit is valid for one year.
  How do I renew my Dockside parking permit? => Sign in to the council website and choose Extend.
  Who can get a Dockside parking permit? => Only people living in the district are eligible.
