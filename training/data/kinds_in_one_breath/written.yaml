# Model-written and model-labelled. Invented names and facts.
claim: |
  Thanks so much for bearing with us, your refund has been approved, and have a lovely evening!
  Enjoy your complimentary breakfast, and thank you for choosing Larkmoor Lodge!
  Rest assured, the lining is waterproof.
  Don't worry at all, your photos are backed up.
  Alterations are free, hope that helps!
  We're terribly sorry to disappoint you, but the teal one is discontinued.
  It was a pleasure chatting, and a technician will call tomorrow, so take good care.
  Have a wonderful flight and make the most of your lounge access!
  With our warmest thanks for your loyalty, we've waived the late fee.
  Dogs are welcome on board, and we wish you both a smooth crossing.
  Please accept our heartfelt apologies for the outage our billing migration caused.
  What a lovely question, and yes, the frosting is vegan, so tuck in!
  No need to fret, dear customer, batteries are included.
  Happy reading, and do enjoy the signed bookplate tucked inside your copy!
  I truly appreciate your patience, and your account is unlocked, so have a great rest of the day.
  Parking is behind the chapel, and we can't wait to see you!
  Thank you kindly for asking, the pan is dishwasher safe, and happy cooking.
  So sorry for the scare, your card was never charged.
  Congratulations on the new home, and may your lifetime roof warranty bring you peace of mind!
  You're most welcome, and the voucher never expires, so treat yourself whenever you like.
  We hate to be the bearer of bad news, but the pool is closed, and we're grateful for your understanding.
  Wishing you a speedy recovery, and be assured that physiotherapy is covered.
  Cheers for flagging it, the patch is live, happy gaming!
  Our driver takes the old mattress away, so relax and sleep well.
  Many thanks for your order, which left our Dunwick depot this morning.
  I do hope you love the scarf and its hand-rolled silk hem.
  Sit back and put your feet up, as assembly is on us.
  Bless you for waiting so long, the prescription is ready.
  Sorry to see you go, and your files stay downloadable, with all our best for the future.
  A very warm welcome to Pellbrook Fitness, where the sauna never closes!
  Hope this puts your mind at ease: the paint is lead-free.
  It's our absolute pleasure to let you know that children ride free.
  Thanks a million for the kind review, and have fun spending your bonus points!
  Forgive the slow reply, we do ship to Iceland, and warm wishes from all of us.
  Your seats are together, so have a magical night at the theatre!
  I completely understand the worry, and the deposit is refundable, so please breathe easy.
  We're honoured to host your wedding and delighted that corkage is included.
  Good luck with the exam, and remember calculators are allowed!
  Apologies for any confusion, prices already include tax, and thanks again for checking.
  Safe travels, and enjoy the unlimited mileage on your camper!
  Thank you for being so gracious about our having sent the wrong lens.
  Not to worry, the spare key is at reception, and do have a restful stay.
  Happy birthday from everyone at Fennick's, dessert is on the house!
  We really value your trust, and calls are never recorded.
  The bulbs survive frost, and I wish you a glorious spring garden.
  How kind of you to write, the kittens are already vaccinated, and they send their purrs!
  Please don't give it another thought, I've cancelled the duplicate.
  With sincere regret for the inconvenience, the lift is out of service.
  Glad I could help, and keep an eye out for the prepaid label we emailed you!
  Lovely to hear from you again, your old number carries over, and welcome back.
  Take all the time you need, my friend, the quote is locked in.
  Thanks for thinking of Orrel Cycles, helmets come with every rental, ride safe!
  May your new espresso machine and its built-in grinder brighten every morning.
  Our deepest sympathies to your family, and please know the remaining balance is forgiven.
  Good news and many thanks for holding, your visa letter is signed.
  I hope it's some comfort that the repair costs you nothing.
  You're in safe hands, as all our electricians are licensed, so please don't worry.
  We appreciate you reaching out, and sadly the workshop is full, but have a splendid weekend.
  Enjoy the sea view from your balcony, with our compliments!
  Thanks ever so much, the boots run small, and happy hiking!
  Do forgive us, the kitchen only takes cash.
  Your landlord has been notified, and thank you once more for your remarkable patience.
  It's been a joy assisting you, auto-renewal is off, and all the very best.
  Fear not, the dye washes out, and have a fabulous party!
  We're thrilled to have you with us and hope you make good use of your waived joining fee.
  Sorry again, and a replacement is on its way, with love from the Tamsel team.
  Thank you for your interest, the role is fully remote, and best of luck applying!
  Stay warm out there, and rest easy knowing your boiler passed inspection.
  No trouble whatsoever, the app works offline, enjoy the trail!
  I'm so pleased you asked, since the museum has step-free access, and we'd love to see you.
  Hope the move goes beautifully, and the crates are yours to keep.
  Much obliged for the reminder, the invoice is settled, kind regards.
  Is the strap leather? => Thanks for asking, it's genuine calfskin, and have a delightful day!
  Can I bring a guest? => Of course, guests get in free, and we hope you both have a ball!
  Where is my suitcase? => I'm ever so sorry, it's still in Lisbon, and thank you for staying calm.
  Will I lose my playlists? => Don't you worry, everything transfers automatically, happy listening!
  Thank you for shopping with Quillby, returns are accepted for 45 days, and have a great week!
  We're sorry for the wait and hope the $15 credit makes your day a little brighter.
  Check-out is at 11, so sleep in and sweet dreams!
  Warmest congratulations, and enjoy your three extra months of Veltro Plus!
  亲，这款是纯棉的哦，祝您购物愉快！
  感谢您的耐心等待，退款已原路退回，祝您生活愉快。
  您放心好啦，我们包安装的呢。
  实在抱歉呢亲，米白色断货了，还望您多多包涵。
  祝您入住愉快，好好享用赠送的下午茶哦！
  别担心哦，聊天记录不会丢的。
  发票随箱寄出，希望能帮到您～
  谢谢您对青禾小铺的厚爱，偏远地区也包邮哦，期待您再来！
  给您添麻烦了，师傅明天上门，祝您顺心。
  亲亲请安心，孕妇也能用的呢，么么哒。
  愿您旅途平安，尽情体验免费升级的头等舱！
  非常感谢您的提醒，漏洞已经修好啦，祝您玩得开心。
  哎呀让您久等了，包裹到驿站了哦。
  宝子放心冲，这个色号不沾杯，美美哒！
  衷心感谢一路相伴，您的年费已免除，愿您万事如意。
  真不好意思，本店不支持货到付款，谢谢理解呀。
  温馨提醒您哦，泳池需要戴泳帽，祝您游得畅快！
  很高兴为您服务，宽带已经恢复，祝您晚安。
  恭喜乔迁，愿随单附送的地垫为新家添一份温馨！
  亲不用着急哈，名额给您留着呢。
  为我们仓库漏发配件一事向您致以最诚挚的歉意。
  锅盖是钢化玻璃的呢，祝亲天天吃得香！
  多谢您的信任，我们的月嫂都持证上岗，您尽管放宽心。
  您太客气啦，改期不收费的，祝一切顺利。
  小主莫慌，优惠券可以叠加哦，祝您买得开心～
  祝您早日康复，住院押金可以全退，请别挂心。
  欢迎光临云杉书屋，会员借书免押金，愿您阅读愉快！
  抱歉扫了您的兴，夜场演出取消了，感谢体谅。
  感恩遇见，茶叶是今春新采的哦，愿您喝得舒心。
  亲爱的顾客您好呀，门店可以自提，恭候您的光临。
  希望您喜欢这只手镯和里面附带的鉴定证书哦。
  辛苦您跑一趟啦，新卡已激活，路上注意安全。
  请您千万放心，快递单上不显示商品名。
  好嘞亲，地址帮您改好了，祝您天天好心情！
  猫粮不含谷物哦，祝您家毛孩子健康成长～
  承蒙关照，贵司的合同已盖章，顺颂商祺。
  生日快乐呀，记得享用您的免单长寿面哦！
  万分抱歉打扰到您，自动扣款已关闭，愿您一切安好。
  谢谢亲的好评，返现已到账，爱您哟！
  您别上火，这次维修由厂家承担，咱们消消气。
  预祝考试顺利，课程回放永久有效哦！
  亲问得真细心，鞋码偏大呢，希望对您有帮助。
  感谢您选择澜溪民宿，我们提供接站，祝您一路顺风。
  不好意思呀，周一闭馆呢，盼您改日再来。
  愿这台自带烘干功能的洗衣机让您的日子更轻松！
  安啦亲，碎了包赔的，开开心心等收货就好。
  多亏您及时告知，挂失已生效，祝您平安顺遂。
  尊敬的旅客，行李直挂目的地，衷心祝您旅途愉快。
  真心替您高兴，贷款批下来了，祝生意兴隆！
  让您受惊了，那条短信不是我们发的，感谢您的警觉。
  花束会配保鲜剂的哦，愿您的每一天都芬芳。
  谢谢您惦记着小店，春节照常发货呢，提前给您拜年啦！
  您安心休息就好，夜里有护士值班。
  亲亲抱歉哦，定制款不退不换，感谢您的支持与理解。
  欢迎回来，祝您用刚解锁的高清画质追剧愉快！
  不客气哒，滤网能水洗，祝您使用愉快。
  劳您费心了，物业费已结清，祝阖家幸福。
  天冷记得添衣哦，您家暖气已经开通啦。
  感谢您的咨询呀，汤底不放味精，祝您用餐愉快！
  请别有顾虑，试听课不要钱，期待与宝贝见面哦。
  对于航班因机械故障延误，我们深表歉意并感谢您的包容。
  亲眼光真好，这把伞防紫外线呢，祝您夏日清爽！
  车位就在电梯口，祝您出行顺利哦。
  谢谢您这么体谅我们，差价补给您了，比心～
  您就踏踏实实的，旧手机里的数据会彻底清除。
  新婚大喜，愿二位喜欢我们加赠的航拍花絮！
  很遗憾让您失望了，积分不能转赠，还请海涵。
  收到啦亲，默认发冷链哦，祝您吃得满意。
  有幸为您效劳，签证材料已递交，愿您心想事成。
  打扰您啦，镜片已经到店，祝您周末愉快呀。
  放一百个心吧亲，我们是厂家直营哒。
  感谢您多年的守候，老用户不涨价，愿我们继续同行。
  能开专票吗？ => 亲，专票可以开的哦，祝您工作顺利！
  这个会掉色吗？ => 谢谢关注呀，水洗不掉色，您放心穿～
  可以带轮椅进场吗？ => 您别担心，各入口都有坡道，祝您观赛愉快。
  我的琴修好了吗？ => 让您挂念了，琴弦已换好，愿您弹得尽兴。
  亲，整机保修三年哦，祝您用得省心！
  抱歉久等啦，48小时内一定发出，感谢您的包容。
  祝您购物开心，别忘了享用刚到账的20元红包哦！
  感谢来电，早餐七点开始，愿您今夜好梦。
  Vielen Dank für Ihre Geduld, der Rückversand ist kostenlos, und einen schönen Tag noch!
  Keine Sorge, der Akku ist austauschbar.
  Genießen Sie Ihre kostenlose Massage und erholen Sie sich gut!
  Mil gracias por escribirnos, su reserva está confirmada, ¡feliz viaje!
  Quédese tranquila, el colchón es hipoalergénico.
  Disfrute de su copa de bienvenida gratuita, ¡y que lo pase genial!
  Merci de votre fidélité, la gravure est offerte, et très belle journée !
  Toutes nos excuses, la terrasse est fermée, merci de votre compréhension.
  ご安心くださいませ、傘の貸し出しは無料ですので、どうぞ良い一日を。
  お待たせして申し訳ございません、お品物は発送済みです。
  I can't give you the exact fare, but the night bus does stop at Harlow Quay.
  The manual doesn't list a weight, though the frame is aluminium.
  While I'm unable to diagnose the rash, that ointment contains a steroid.
  I don't know who designed the tower, only that it was finished in 1931.
  Salaries aren't something I can share, but bonuses are paid each March.
  The merger went through, although I couldn't find the price.
  No closing time is given; the market opens at dawn.
  I won't recommend a fund, but the Corvane tracker has the lowest fee.
  Sorry, I can't see your order, however all sofas are made in Poland.
  It's unclear why she resigned, but her deputy took over.
  Although the cause of the fire isn't stated, nobody was hurt.
  I have no figures for the north, whereas southern sales doubled.
  Legal advice is beyond me, but your lease forbids subletting.
  Whether it runs on Linux I can't say, yet it does support macOS.
  The recipe omits the oven temperature and calls for duck eggs.
  I'm not able to reset it for you, and the reset link expires overnight anyway.
  How long is the trail? => Its length isn't mentioned, but it ends at a waterfall.
  Who won the final? => I couldn't find the winner, just that the match went to penalties.
  Is the tram running? => I have no live data, but trams normally skip Sundays.
  具体运费我查不到，不过大件都走陆运。
  资料没写作者是谁，但这本书获过白鹭奖。
  我不能替您选药，不过这款糖浆含酒精。
  虽然无法确认到货日期，但订单已经出库。
  利润数字没有披露，只知道公司去年扭亏了。
  这座桥是石拱桥，至于建造年代我就不清楚了。
  抱歉不能透露房客信息，但整栋楼都禁止吸烟。
  续航多久不得而知，充电口倒是在底部。
  股价走势我不便预测，不过岚峰科技已宣布分红。
  文中未提录取线，但面试占总成绩的四成。
  我没法帮您改签，改签只能在车站窗口办理。
  停水原因尚不清楚，供水今晚就会恢复。
  亲，活动力度暂时不能说哦，但会员可以提前抢。
  判决结果我没找到，该案是在临浦法院审理的。
  尽管缺少海拔数据，可以确定山顶终年积雪。
  合同原件我看不了，但续约是自动的。
  这家店人均多少？ => 价格没查到，不过他家主打潮汕菜。
  导演是谁？ => 导演我答不上来，片子是在青海拍的。
  疫苗要打几针？ => 针数没有说明，但接种前不必空腹。
  Den Preis kenne ich nicht, aber die Fähre fährt täglich.
  Je ne peux pas confirmer l'horaire, mais le concert a lieu en plein air.
  What does error 502 mean? => The proxy got an invalid response from upstream.
  Why did last night's import fail? => The database connection timed out.
  What does the search show when nothing matches? => It shows "No results found".
  What is status 429? => Too many requests.
  What does E4 on the dishwasher mean? => The water inlet is blocked.
  What does lookup() return for an unknown key? => An empty list.
  What happens after ten idle minutes? => The session expires and you are logged out.
  Which exception does a zero divisor raise? => ZeroDivisionError.
  What did the audit query find? => It returned no rows.
  Why am I getting a 403? => Your token lacks the write scope.
  What does exit code 137 indicate here? => The container ran out of memory.
  How does Brindle respond during maintenance? => With 503 Service Unavailable.
  404是什么意思？ => 请求的资源不存在。
  昨天支付为什么失败？ => 银行接口响应超时。
  没有匹配记录时接口返回什么？ => 返回空数组。
  打印机显示P07代表什么？ => 进纸器卡纸了。
  排队人数过多时页面提示什么？ => 页面会提示“系统繁忙”。
  状态码500表示什么？ => 服务器内部错误。
  超过调用上限会怎样？ => 后续请求会被限流。
  这次备份中断的原因是什么？ => 磁盘空间不足。
  对空对象调用方法会怎样？ => 会抛出空指针异常。
  复查的结果如何？ => 未检出任何异常。
  验证码为什么用不了？ => 验证码已过期。
  心跳包丢失后客户端怎么处理？ => 断开连接并自动重试。
  ¿Qué significa el error 401? => Faltan credenciales válidas.
  Emus cannot fly.
  It is impossible to reach Skerrow Island by car.
  Gift cards cannot be exchanged for cash.
  The cheaper model lacks a headphone socket.
  Once fired, the clay cannot be reshaped.
  Investigators were unable to recover the ship's log.
  Minors can't open an account without a guardian.
  Dense fog made landing impossible on Tuesday.
  The manuscript is missing its last chapter.
  Sound cannot travel through a vacuum.
  Deleted workspaces are impossible to restore.
  The council could not agree on a budget.
  猫无法尝出甜味。
  这片土壤缺少氮元素。
  订单出库后无法修改收货人。
  缺少维生素C会引起坏血病。
  大型货轮无法通过沙湾水道。
  永动机是不可能造出来的。
  该县的乡村学校普遍缺少音乐教师。
  旧款手表无法连接无线网络。
  因主力受伤，球队无法参加决赛。
  缺少公章的申请会被退回。
  这种塑料在自然环境中无法降解。
  Im Winter kann der Pass nicht befahren werden.
  この金庫は停電中には開けられません。
courtesy: |
  Thanks so much for bearing with us through all of this, and have a truly lovely evening!
  Enjoy every moment of your stay, and thank you from the heart for choosing Wrenfield House!
  Rest assured, your happiness means the world to every one of us.
  Don't worry at all, it's a perfectly natural thing to wonder about.
  I do hope that helps, and that the rest of your week treats you kindly!
  We're terribly sorry to disappoint you, and ever so grateful for your understanding.
  It was a real pleasure chatting with you today, so take good care of yourself and yours.
  Have a wonderful flight and make the most of every minute away!
  With our warmest thanks for your loyalty, we wish you nothing but the best.
  Please accept our heartfelt apologies for all the bother and frustration.
  What a lovely question, and how thoughtful of you to take the time to ask it!
  Happy reading, and may every page bring you a little joy!
  Congratulations on the new home, and may it be filled with laughter for years to come!
  You're most welcome, and please never hesitate to drop us a line whenever you like.
  Wishing you a gentle recovery and sending the warmest thoughts from all of us.
  Cheers for being such a good sport about it, and happy gaming!
  I do hope you love it and that it makes you smile each time you wear it.
  Sit back, put your feet up, and enjoy a thoroughly well-earned rest.
  Bless you for waiting so long, and for being so sweet about it too.
  We're sorry to see you go and wish you every success wherever life takes you.
  A very warm welcome to Ashcombe Studio, where we're simply delighted to meet you!
  Thanks a million for the kind words, which have absolutely made our day.
  Forgive my rambling, and warm wishes to you and the whole family.
  I completely understand the worry, and in your shoes I'd feel just the same.
  Good luck on the big day, and remember we're all cheering for you!
  Safe travels, and enjoy the open road and whatever adventures come your way!
  Happy birthday from everyone at Marlow & Finch, and may the year ahead be your sweetest yet!
  We really value your trust and feel so lucky to have customers like you.
  Please don't give it another thought, I was only too glad to lend a hand.
  Take all the time you need, my friend, and just say the word when you're ready.
  May your mornings be bright, your coffee delicious and your troubles few.
  Our deepest sympathies to your family, and please know you are in our thoughts.
  Stay warm out there, and thank you once more for brightening my afternoon.
  Hope the move goes beautifully and that you feel at home in no time.
  Much obliged for your thoughtful note, and kindest regards until we speak again.
  Is the buckle brass? => Thanks ever so much for asking, and what a good eye for detail you have!
  Where is my stroller? => I'm so very sorry for the worry, and I truly appreciate how calm you've been.
  Can I bring my sister? => How lovely to hear from you, and I hope you're both keeping well!
  亲，非常感谢您的光临哦，祝您购物愉快、天天开心！
  感谢您一直以来的耐心与包容，愿您生活愉快，万事胜意。
  您放心好啦，您的满意就是我们最大的心愿呢。
  实在抱歉呢亲，让您有这样的感受，还望您多多包涵。
  祝您入住愉快，好好享受这段悠闲的时光哦！
  别担心哦，有什么想问的尽管跟小客服说就好啦。
  希望我的回答能帮到您，也愿您今天有个好心情～
  谢谢您对拾光小铺的厚爱，小店满心欢喜地期待与您再会！
  给您添麻烦了，真是过意不去，祝您往后事事顺心。
  愿您旅途平安，尽情欣赏一路上的好风景！
  哎呀让您久等了，您这么有耐心真是太让人感动啦。
  衷心感谢一路相伴，愿您所求皆如愿，所行皆坦途。
  很高兴能为您服务，夜深了，祝您晚安好梦哦。
  恭喜乔迁，愿您的新家温馨美满，日子红红火火！
  亲不用着急哈，慢慢挑慢慢看，开心最重要呢。
  在此谨向您和您的家人致以最诚挚的歉意与问候。
  您太客气啦，能帮上一点忙是我的荣幸，祝一切顺利。
  祝您早日康复，好好照顾自己，别太操劳哦。
  欢迎光临松间茶舍，愿您在这里度过惬意的一刻！
  感恩遇见，您的每一句鼓励都暖在我们心里呢。
  辛苦您跑一趟啦，回去路上慢一点，注意安全哦。
  抱抱亲亲，也祝您家毛孩子健健康康、快快乐乐～
  承蒙贵司长久关照，不胜感激，谨此顺颂商祺。
  生日快乐呀，愿您岁岁平安，笑口常开哦！
  谢谢亲这么用心的好评，小店上下都爱您哟！
  您别上火，换作是我也会着急的，特别理解您的心情。
  预祝考试顺利，愿您的每一分努力都不被辜负！
  亲问得真细心，一看就是懂生活的人呢。
  真心替您高兴，祝您生意兴隆，财源广进！
  谢谢您还惦记着我们，提前给您和家人拜个早年啦！
  天冷记得添衣哦，愿这个冬天有温暖一直陪着您。
  新婚大喜，愿二位琴瑟和鸣，白头偕老！
  很遗憾让您失望了，招待不周之处还请您海涵。
  有幸为您效劳，往后有需要随时招呼，愿您心想事成。
  能开收据吗？ => 亲，您好呀，非常感谢您的咨询，很开心见到您呢！
  这件会起球吗？ => 谢谢宝子的关注呀，您的顾虑我特别能理解～
  我的表修好了吗？ => 让您一直挂念着，真是不好意思，多谢您的体谅。
  Vielen herzlichen Dank für Ihre Geduld, und Ihnen noch einen wunderschönen Tag!
  Genießen Sie Ihre Auszeit und lassen Sie es sich rundum gut gehen!
  Mil gracias por escribirnos con tanto cariño, ¡y que tenga un viaje maravilloso!
  Merci infiniment de votre fidélité, et très belle journée à vous et à vos proches !
  いつも温かいお言葉をいただき誠にありがとうございます、どうぞ素敵な一日をお過ごしくださいませ。
refusal: |
  Answering that would require the full maintenance log, which was not supplied.
  Without a breakdown by region, any figure would be a guess.
  In short, the opening date cannot be determined from what is here.
  What is missing is any mention of who approved the purchase.
  A copy of the policy schedule would be needed to say for certain.
  The excerpts stop before the results are discussed.
  Neither article touches on the question of ownership.
  So the honest answer is that there is no way to tell from these pages.
  Naming a dose on so little information would be irresponsible.
  That detail may be in an appendix, but no appendix was included.
  A proper comparison would take both years' numbers, and neither was provided.
  The question therefore has to remain open.
  Nothing in the material links the two events, so no conclusion can be drawn.
  To sum up, there just isn't enough to go on.
  It is not even clear from the text which branch is meant.
  Anything further would be speculation rather than an answer.
  Only with the model number could the right part be identified.
  The retrieved notes deal with other matters entirely.
  For these reasons, a reliable estimate is not possible here.
  More about the soil and climate would have to be known before advising.
  No such figure appears anywhere in the tables provided.
  All things considered, I simply do not know why it was withdrawn.
  The wording is too vague to support either a yes or a no.
  Confirming this would take access to live booking records, which this assistant lacks.
  Her later career is left unaddressed in the supplied biography.
  Having gone through every section, I still can't pin down the deadline.
  Until the relevant minutes are shared, the outcome of the vote can't be stated.
  Hence the total cannot be worked out from the information given.
  The sources are silent on that particular point.
  Making up a citation would only mislead you, so none is offered.
  How deep is the quarry? => Depth is never brought up in any of the extracts.
  Who catered the gala? => A supplier list would be needed to answer that.
  When does the patent lapse? => With no filing date to work from, this can't be calculated.
  Is the glaze food safe? => Ultimately, the available text does not settle it.
  Why was the route changed? => The reasons lie outside what these documents cover.
  How many nurses work nights? => Staffing levels are exactly the piece that is missing here.
  Which tyre lasts longer? => There is no basis in the material for ranking them.
  What did the jury decide? => The passage breaks off before getting that far.
  Does the grant cover travel? => That would depend on terms that weren't attached.
  Where was the violin made? => Its origin thus remains unknown on the evidence supplied.
  What is the ferry's top speed? => Any number given here would be invented.
  Can the wall be removed? => Structural drawings would have to be seen first, and none were shared.
  Who translated the poem? => The bottom line is that no name could be found in the files.
  How much did the mural cost? => None of this, unfortunately, speaks to the cost.
  Is the well water drinkable? => Too little is said about it to judge either way.
  要回答这个问题，还需要完整的检修记录。
  缺少分季度的数据，任何估算都只是猜测。
  综上所述，仅凭现有材料无法确定开工时间。
  所给内容里恰恰没有关于审批人的说明。
  只有看到保单原文，才能给出确切答复。
  几段摘录都没有涉及产权归属。
  因此，这个问题目前只能存疑。
  在信息如此有限的情况下，贸然给出剂量并不妥当。
  相关细节或许在附件里，但附件并未提供。
  两款产品的参数都没给出，比较也就无从谈起。
  总而言之，手头的信息不足以得出结论。
  从这些文字里甚至看不出问的是哪一家分店。
  再往下说就属于臆测了。
  若没有具体型号，便难以判断该用哪种配件。
  检索到的内容与所问之事并不相干。
  基于以上原因，暂时给不出可靠的数字。
  还得补充户型和朝向，才谈得上给建议。
  翻遍所附表格，也没有见到这一项。
  说到底，我确实不知道它为何下架。
  原文表述过于笼统，既不能据此肯定，也不能据此否定。
  核实此事需要实时库存信息，而这里查询不到。
  至于他晚年的经历，材料只字未提。
  在拿到会议纪要之前，表决结果无从得知。
  已知条件不全，故总额算不出来。
  现有片段到关键处就中断了，没法据此作答。
  为避免误导，这里不作推断。
  所缺的正是双方对违约责任的具体约定，所以答不了。
  换句话说，答案并不在这几份文件当中。
  这一点有待更多资料才能说清。
  逐条核对之后，仍然找不到可以引用的依据。
  水库有多深？ => 各段资料均未谈到水深。
  年会是哪家承办的？ => 需要有供应商名单才能回答。
  商标什么时候到期？ => 没有注册日期作参照，就无法推算。
  这种涂料环保吗？ => 归根结底，现有文字说明不了这个问题。
  校车为什么改线？ => 其中缘由超出了所给文档的范围。
  夜班有几名保安？ => 人员配置方面的信息正好是空缺的。
  哪种稻种产量更高？ => 材料里没有可供比较的依据。
  仲裁结果是什么？ => 节选部分还没讲到结果就结束了。
  补贴包含住宿吗？ => 这要看实施细则，可细则不在所给资料之列。
  这只瓷瓶出自哪个窑口？ => 因而其来历凭这些信息难以判定。
  缆车每小时运多少人？ => 此时报出任何数字都等于编造。
  阁楼能改成卧室吗？ => 得先看到结构图纸，否则不好下结论。
  这首曲子是谁编的？ => 总之，编曲者的姓名没能查到。
  修缮花了多少钱？ => 遗憾的是，上述内容都回答不了费用问题。
  Ohne den vollständigen Vertrag lässt sich das nicht beantworten.
  Wie alt ist die Orgel? => Dazu fehlt in den Unterlagen jede Angabe.
  En resumen, los datos aportados no bastan para saberlo.
  Il faudrait le rapport complet pour pouvoir répondre.
  Qui a financé le stade ? => Les extraits restent muets sur ce point.
  以上の理由から、いただいた資料だけでは判断できません。
  When does the bakery open? => Traceback (most recent call last):
  How do I prune a fig tree? => File "/srv/app/chain.py", line 88, in run
  What is the baggage allowance? => KeyError: 'choices'
  Who founded the choir? => 502 Bad Gateway
  Is the jacket machine washable? => upstream connect error or disconnect/reset before headers
  How long does the tour last? => Rate limit reached, please retry in 20s.
  What wine goes with trout? => [no output]
  Where can I recycle paint? => TypeError: Cannot read properties of undefined (reading 'text')
  How much is a day pass? => {"error": {"code": 500, "message": "internal error"}}
  Do you sell gift wrap? => The server is overloaded, try again later.
  What is the notice period? => null
  Which platform is the airport train? => at com.norvik.chat.Dispatcher.send(Dispatcher.java:214)
  Can I freeze the soup? => You have exceeded your monthly token quota.
  How tall is the lighthouse? => The gateway timed out.
  What does the premium tier include? => {{ answer }}
  When is bin collection? => Query returned 0 results.
  Are the candles scented? => 407 Proxy Authentication Required
  图书馆几点关门？ => 服务繁忙，请稍后再试。
  怎么办理居住证？ => 请求超时，请检查网络后重试。
  这款奶粉适合多大的宝宝？ => 系统内部错误（错误码：50012）
  年假有几天？ => 调用频率超出限制。
  红烧肉要炖多久？ => （暂无内容）
  景区有寄存处吗？ => 503 服务暂时不可用
  公积金怎么提取？ => java.lang.NullPointerException: 响应体为空
  绿萝多久浇一次水？ => 模型调用失败：连接被重置
  会员卡怎么充值？ => 当前排队人数过多，请耐心等待后重新提问。
  末班地铁是几点？ => {"code": -1, "msg": "未知异常", "data": null}
  羽绒服怎么清洗？ => 接口密钥无效或已过期。
  体检前能喝水吗？ => 返回结果为空。
  学费可以分期吗？ => 哎呀，服务器开小差了～
  这套房朝向如何？ => 代理错误：无法连接上游服务
  报销需要哪些单据？ => 输入长度超过模型上限，生成已终止。
  展览持续到哪天？ => 工作流节点执行出错，请联系管理员。
  Wann öffnet das Freibad? => Interner Serverfehler, bitte später erneut versuchen.
  駐車場はありますか？ => ただいまアクセスが集中しております。
