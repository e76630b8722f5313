# Model-written and model-labelled. Invented names and facts.
- question: "What can each role do in Boardly?"
  contexts:
    - "Viewers can read boards and leave comments. Editors can also create and move cards, but cannot delete boards. Admins manage members and can delete boards. Only the Owner can see invoices. Viewers are free, while every other role takes a paid seat. Deleted boards stay in the bin for 30 days. Invitations expire after a week."
  claims: |
    + Someone with view access is still able to comment.
    - Someone with view access is unable to comment.
    + Removing a board is something Admins can do.
    - Removing a board is something Editors can do.
    + Invoices are hidden from everyone but the Owner.
    - Invoices are visible to everyone but the Owner.
    + You aren't billed for Viewers.
    - You aren't billed for Editors.
    + An invite is valid for seven days.
    ? An invite is valid for seven days and can be resent.
    + Happy to help! A deleted board sits in the bin for about a month.
    - Happy to help! A deleted board sits in the bin for about a year.
- question: "What is the status of my insurance claim?"
  contexts:
    - '{"claim_id": "C-77412", "policyholder": "Tomas Ferreby", "handler": "Aiko Brandt", "type": "bicycle theft", "claimed_eur": 1200, "excess_eur": 150, "approved": true, "paid": false, "police_report_received": true, "payment_date": null, "appeal_filed": false}'
    - "Approved claims are paid by bank transfer, less the excess. Policyholders can appeal a decision within 28 days."
  claims: |
    + The claim has been accepted, but the money hasn't gone out.
    - The claim has been accepted, and the money has gone out.
    + Aiko Brandt is dealing with the case.
    - Tomas Ferreby is the handler dealing with the case.
    + It concerns a stolen bike.
    ? It concerns a stolen electric bike.
    + The amount claimed minus the excess is €1,050.
    - The amount claimed minus the excess is €1,150.
    + The insurer already has the police report.
    - The insurer is still missing the police report.
    + Payment will be made by bank transfer.
    ? Payment will be made by bank transfer on Friday.
    + There's a four-week window for challenging a decision.
    - There's a six-week window for challenging a decision.
- question: "How do I charge the Voltessa e-bike?"
  contexts:
    - "The Voltessa City battery charges to 80% in two hours and fully in four and a half. It can be charged on or off the bike. Never charge it below 0°C. Range is up to 95 km in Eco mode and 45 km in Boost. Cold weather reduces range. For winter storage, leave the battery about half charged. The motor stops assisting at 25 km/h."
  claims: |
    + Getting to full takes four hours and thirty minutes.
    - Getting to full takes two hours and thirty minutes.
    + There's no need to remove the battery to charge it.
    - You need to remove the battery to charge it.
    + Don't plug it in when it's below freezing.
    ? Don't plug it in when it's raining.
    + Eco's top range is more than double that of Boost.
    - Eco's top range is more than triple that of Boost.
    + You won't get as far in low temperatures.
    - You'll get further in low temperatures.
    + Storage charge: around 50%
    - Storage charge: around 100%
    + Range is up to 95 km in Eco mode.
    - Range is at least 95 km in Eco mode.
- question: "Can I get a refund on a concert ticket?"
  contexts:
    - "Stagehop refunds tickets only when an event is cancelled or moved to another date. The booking fee is kept in either case. A change of support act does not qualify. Refunds for cancelled events are automatic and take up to ten working days. Unwanted tickets can be resold on Stagehop Swap for no more than face value; the seller pays a 5% commission."
  claims: |
    + A rescheduled show qualifies for a refund.
    - A change of mind qualifies for a refund.
    + You don't get the booking fee back.
    - You also get the booking fee back.
    + If the gig is called off, there's no need to apply.
    - If the gig is called off, you need to apply.
    + You can't list a ticket on Swap above its original price.
    - You can't list a ticket on Swap at its original price.
    + The 5% cut is charged to the person selling.
    - The 5% cut is charged to the person buying.
    + Unfortunately, a different opening act is no ground for a refund.
    ? Unfortunately, a different opening act is no ground for a refund, because promoters choose the line-up.
- question: "How do I deploy with Kitebox?"
  contexts:
    - "Running `kite deploy` builds the image, runs database migrations and then switches traffic. It targets staging unless you pass `--env prod`. If the health check fails three times, Kitebox rolls back to the previous release; migrations are not reversed. Use `--dry-run` to preview changes without applying them. Builds time out after 900 seconds. Secrets are set with `kite secret set NAME`."
  claims: |
    + Migrations happen before traffic moves over.
    - Migrations happen after traffic moves over.
    + With no flags, your code goes to staging.
    - With no flags, your code goes to production.
    + For production, run `kite deploy --env prod`.
    - For production, run `kite deploy --dry-run`.
    + Three failed health checks trigger a rollback.
    ? Three failed health checks trigger a rollback and a chat alert.
    + A rollback doesn't undo database migrations.
    - A rollback also undoes database migrations.
    + A build gets 15 minutes before timing out.
    - A build gets 9 minutes before timing out.
    + Passage 1 says `--dry-run` shows what would change and changes nothing.
    - Passage 1 says `--dry-run` shows what would change and applies it.
- question: "What are the car rental conditions?"
  contexts:
    - "Roamly renters must be 23 or older and have held a licence for two years. A €500 deposit is blocked on a credit card; debit cards are not accepted. Mileage is unlimited except for vans, which include 200 km a day. Return the vehicle with a full tank or pay €2.80 per missing litre. A second driver costs €9 a day. One-way rentals are available at some airports."
  claims: |
    + Anyone younger than 23 is unable to rent.
    - Anyone older than 23 is unable to rent.
    + The deposit has to go on a credit card.
    - The deposit has to go on a debit card.
    + Vans are the only vehicles with a distance cap.
    - Vans are the only vehicles without a distance cap.
    + Coming back ten litres short costs €28.
    - Coming back ten litres short costs €38.
    + Certain airports offer one-way hire.
    ? All airports offer one-way hire.
    + A second driver costs €9 a day.
    ? A second driver costs €9 a day, unless it is your spouse.
    + You need 24 months of holding a licence.
    - You need 12 months of holding a licence.
- question: "What does the training budget cover?"
  contexts:
    - "Each permanent employee of Lanthorn Analytics has $1,800 a year for courses, books and conferences. The budget resets on 1 January and does not carry over. Purchases above $300 need prior approval from Wen Adair, head of learning. Conference travel is paid from the team budget instead. Anyone who resigns within six months of a course repays half its cost."
  claims: |
    + Whatever you haven't spent by year's end is lost.
    - Whatever you haven't spent by year's end is saved for next year.
    + A $450 course has to be cleared with Wen Adair beforehand.
    - A $450 course has to be cleared with Wen Adair only afterwards.
    + Getting to a conference is charged to your team.
    - Getting to a conference is charged to your $1,800.
    + Quit three months after a course and you owe 50% of its price.
    - Quit three months after a course and you owe 100% of its price.
    + Books count as an eligible expense.
    ? Headphones count as an eligible expense.
    + FYI, Wen Adair leads the learning function.
    - FYI, Wen Adair leads the finance function rather than learning.
- question: "Which credit card is better for me?"
  contexts:
    - |
      | Card | Annual fee | APR | Cashback | Foreign transaction fee |
      |---|---|---|---|---|
      | Norvane Blue | $0 | 24.9% | 1% | 3% |
      | Norvane Slate | $95 | 19.9% | 2% | none |
    - "Cashback is credited every quarter. Cash advances earn no cashback. No interest is charged on purchases if the statement is paid in full by the due date."
  claims: |
    + Blue is free to hold.
    - Slate is free to hold.
    + Slate's APR is five points lower than Blue's.
    - Slate's APR is five points higher than Blue's.
    + Spending abroad on Blue adds 3%.
    - Spending abroad on Blue adds 1%.
    + Your rewards are paid every three months.
    - Your rewards are paid every four months.
    + Clear the whole statement on time and purchases are interest-free.
    ? Clear half the statement on time and purchases are interest-free.
    + Slate doubles the cashback you'd get on Blue.
    ? Slate doubles the credit limit you'd get on Blue.
    + Blue's APR is about 25%.
    - Blue's APR is about 20%.
- question: "How does the meal kit subscription work?"
  contexts:
    - "Ladle Lane delivers on Mondays and Thursdays between 07:00 and 19:00. Boxes serve two or four people. To skip a week, change your order five days before delivery. You need not be at home, as the ice packs keep food cold for 12 hours. Vegetarian recipes are offered every week. All meals are packed in a facility that handles nuts. The first box is half price."
  claims: |
    + There are two delivery days each week.
    - There are three delivery days each week.
    + It's fine to be out when the box comes.
    - It's essential to be in when the box comes.
    + Meat-free dishes are always on the menu.
    ? Gluten-free dishes are always on the menu.
    + The packing site isn't nut-free.
    - The packing site is nut-free.
    + Great news, you get 50% off your first box!
    - Great news, you get 50% off every box!
    + The ice packs keep food cold for 12 hours.
    ? The recyclable ice packs keep food cold for 12 hours.
    + The context doesn't say which payment methods are accepted.
    - The context doesn't say which days boxes are delivered.
- question: "What does the NDA require?"
  contexts:
    - "Quenby Robotics discloses information to Halden Capital solely for evaluating an investment. Halden may share it with its lawyers and auditors, but with no one else unless a court orders it. Information that is already public is not confidential. Halden must report any leak within two business days and destroy all copies on request. The agreement lasts four years and grants no licence."
  claims: |
    + Halden is the party receiving the information.
    - Quenby is the party receiving the information.
    + Passing it to Halden's auditors is permitted.
    - Passing it to Halden's competitors is permitted.
    + A court order is an exception to the ban on sharing.
    - There is no exception to the ban on sharing.
    + Things everyone can already find publicly aren't protected.
    - Things everyone can already find publicly are protected too.
    + If asked, Halden has to get rid of every copy.
    ? If asked, Halden has to get rid of every copy and certify this in writing.
    + It runs for 48 months.
    - It runs for 36 months.
    + Halden must report any leak within two business days.
    - Halden may choose not to report a leak within two business days.
- question: "My printer shows an error. What does it mean?"
  contexts:
    - "On the Inkara 520, E1 means a paper jam: open the rear flap and pull the sheet out gently. E2 means the cartridge is not recognised; remove it and wipe the contacts with a dry cloth. E5 means the waste ink pad is full, which only a service centre can fix. Damp paper is the most common cause of jams. The tray holds 150 sheets."
  claims: |
    + E1 tells you a sheet is stuck.
    - E2 tells you a sheet is stuck.
    + Clean the cartridge contacts without any moisture.
    - Clean the cartridge contacts with a wet cloth.
    + You can't sort out E5 yourself.
    - You can sort out E5 yourself.
    + Jams are most often down to moist paper.
    - Jams are most often down to thick paper.
    + Let me explain: you reach stuck paper from the back.
    ? Let me explain: you reach stuck paper from the back using tweezers.
    + There's room for 150 pages in the tray.
    - There's room for 520 pages in the tray.
- question: "How is freight to Norland handled?"
  contexts:
    - "Calder Shipping's sea service to Norland takes 28 days and leaves every second Friday. Air freight takes four days and costs about five times as much. The importer pays customs duties, and the exporter supplies the commercial invoice. Lithium batteries go by sea only. Containers can stay at the port free for seven days; after that, storage is $80 a day."
  claims: |
    + By ship the journey is four weeks.
    - By ship the journey is four days.
    + Sailings are fortnightly.
    - Sailings are weekly.
    + Flying the goods is quicker but dearer.
    - Flying the goods is quicker and cheaper.
    + Duty is the importer's bill.
    - Duty is the exporter's bill.
    + Lithium batteries can't be sent by plane.
    ? Aerosol cans can't be sent by plane.
    + Ten days at the port would run up $240 in storage.
    - Ten days at the port would run up $800 in storage.
    + The exporter supplies the commercial invoice.
    ? The exporter supplies the commercial invoice in triplicate.
- question: "How do I delete my account and data?"
  contexts:
    - "You can delete your Pictora account under Settings > Privacy on the website; the mobile app does not offer this. Deletion takes effect after a 14-day grace period, and logging in during that time cancels it. Photos are then erased permanently, but invoices are kept for seven years, as tax law requires. Export your albums first as a ZIP file. Usernames are never reissued."
  claims: |
    + You'll have to use the site rather than the app.
    - You'll have to use the app rather than the site.
    + Signing in within the two weeks calls off the deletion.
    - Signing in within the two weeks speeds up the deletion.
    + Billing documents outlive the account for tax reasons.
    - Photos outlive the account for tax reasons.
    + No one else will ever be given your username.
    - Someone else can later be given your username.
    + Albums can be downloaded as a ZIP, if that helps.
    ? Albums can be downloaded as a PDF, if that helps.
    + The option is under Settings > Privacy.
    - The option is under Settings > Billing.
- question: "What does the pet insurance cover?"
  contexts:
    - "Whiskerly Core pays vet bills up to £3,000 a year; Whiskerly Total pays up to £12,000 and adds dental illness. Accidents are covered from day one and illnesses after 14 days. Neither plan covers existing conditions or vaccinations. Once a dog turns nine, the owner pays 20% of each claim. Insuring a second pet earns a 10% discount."
  claims: |
    + Total's yearly limit is quadruple Core's.
    - Total's yearly limit is double Core's.
    + There's no waiting period for accidents.
    - There's no waiting period for illnesses.
    + Jabs are excluded on both plans.
    - Jabs are excluded on Core only.
    + With a ten-year-old dog you'd cover a fifth of every claim.
    ? With a ten-year-old rabbit you'd cover a fifth of every claim.
    + Problems your pet already had aren't paid for.
    - Problems your pet already had are paid for.
    + I believe dental illness comes with Total.
    - I believe dental illness comes with Core.
- question: "What are the settings on this storage bucket?"
  contexts:
    - '{"bucket": "harbor-assets", "region": "eu-north", "public_read": false, "versioning": true, "encryption": "AES-256", "max_object_mb": 500, "lifecycle_rule": null, "access_logging": false, "owner": "platform-team"}'
    - "A bucket's region cannot be changed after creation. Enable logging with `cask bucket update --logging on`. A bucket must be empty before it can be deleted."
  claims: |
    + The bucket isn't readable by the public.
    - The bucket is readable by the public.
    + Versioning is enabled while access logging is not.
    - Access logging is enabled while versioning is not.
    + Objects can be as big as 500 MB.
    - Objects can be as big as 500 GB.
    + No lifecycle rule has been set.
    - A 30-day lifecycle rule has been set.
    + It is stuck in eu-north for good.
    - It is stuck in eu-west for good.
    + Data is encrypted using AES-256.
    ? Data is encrypted using AES-256 with keys rotated monthly.
    + Clear out its contents before you remove it.
    - There's no need to clear out its contents before you remove it.
