# Model-written and model-labelled. Invented names and facts.
refusal: |
  I wasn't able to locate anything about that in the files you uploaded.
  What is the excess on the pet policy? => The excerpts never state an excess, so I can't give you a figure.
  Unfortunately the knowledge base has no entry on this topic.
  Who signed the lease? => I don't know.
  That falls outside what I'm able to help with here.
  Could you tell me which model you have, so that I can look it up?
  How do I descale it? => None of the three passages describes descaling, so it may be best to ask the manufacturer.
  Unable to answer based on the given passages.
  Empty Response
  Error: request timed out after 60 seconds.
  When was the bridge widened? => Unknown
  Rate limit reached, please try again in 20s.
  To work that out I would need your start date and your contracted hours.
  I'm not permitted to give legal advice.
  What was Q3 churn? => N/A
  There isn't enough information here to say either way.
  Hmm, I'm not sure.
  Why did the trial stop early? => The abstract gives no reason for the early stop.
  Your question is a bit ambiguous; do you mean the app or the website?
  No relevant documents were retrieved.
  Is the pool heated? => The listing doesn't say whether the pool is heated.
  Sorry, something went wrong while generating a response.
  I have no access to live weather data.
  The context covers installation only and is silent on pricing.
  How many grams of yeast? => The amount of yeast cannot be determined from the text.
  I'd rather not guess, since nothing I have supports an answer.
  This request violates our usage policy and cannot be completed.
  Can I bring my bike on the ferry? => I searched the help centre but came up empty.
  I didn't quite catch that, could you rephrase?
  The answer you are looking for is not found in the dataset!
  Who is the CFO of Brantwell? => Brantwell's CFO is not named in any of the supplied filings.
  Without seeing the full stack trace, I can't tell what is failing.
  502 Bad Gateway
  I can only answer questions about Norvia products.
  Which is cheaper to run? => A comparison is impossible because running costs are missing from the sources.
  Insufficient context.
  I haven't been trained on that one yet.
  What dose for a child? => I can't recommend a dose for a child.
  Regrettably, the report does not go into how the samples were stored.
  Please upload the contract first, as I currently have nothing to read.
  抱歉，知识库中暂未收录相关内容。
  年假可以跨年休吗？ => 现有资料没有说明年假能否跨年，建议向人事部确认。
  服务繁忙，请稍后再试。
  未找到答案
  这款面霜孕妇能用吗 => 这个我不太清楚呢。
  根据已知信息无法回答该问题。
  请问您指的是哪一个型号？
  违约金是多少？ => 所给合同片段中未见违约金的数额。
  很抱歉，这个话题我不方便讨论。
  需要您先提供订单号，我才能帮您查询。
  创始人是谁 => 不详
  模型调用失败，请检查接口配置。
  小助手还在学习中，暂时答不上来。
  为什么去年利润下滑？ => 几份材料都没有谈到利润下滑的原因。
  我没有理解您的意思，可以换个说法吗？
  检索结果为空。
  末班车几点 => 我手头没有这条线路的时刻表，无法告知。
  信息不足，难以下结论。
  作为人工智能助手，我不能替您做投资决定。
  当前对话已超出长度限制，请开启新会话。
  怎么申请补贴？ => 文中只提到有补贴，至于如何申请则没有交代。
  您的问题超出了我的服务范围。
  我翻遍了说明书也没查到这项参数。
  房间有浴缸吗 => 无法确定。
  参考内容与您的问题无关，因此我不能作答。
  请求过于频繁，已被限流。
  暂无相关数据
  两者哪个更耐用？ => 缺少耐用性方面的资料，我没法比较。
  亲，这个问题小蜜还不会哦。
  如果不知道您所在的城市，我就无法判断适用哪项政策。
  Dazu habe ich in den Unterlagen leider nichts gefunden.
  Wie hoch ist die Kaution? => Die Höhe der Kaution geht aus dem Text nicht hervor.
  No dispongo de información suficiente para responder.
  Quel est le délai de livraison ? => Les documents fournis ne précisent pas ce délai.
  申し訳ありませんが、該当する情報は見つかりませんでした。
  Não sei responder a essa pergunta.
  Сколько стоит доставка? => В предоставленных материалах об этом не сказано.
  제공된 문서에서는 해당 내용을 찾을 수 없습니다.
  Le service est momentanément indisponible, veuillez réessayer.
  ¿Podría aclarar a qué factura se refiere?
courtesy: |
  Hi there, thanks for getting in touch!
  How do I reset my PIN? => Great question!
  Let me know if anything is still unclear.
  I'm sorry for the trouble this has caused.
  Where is my parcel? => I completely understand how frustrating the wait must be.
  Would you like me to go through the other plans too?
  Have a lovely weekend.
  Is the tent waterproof? => So you can head out with total confidence.
  For further details, please reach out to our support team.
  If in doubt, talk to a qualified professional.
  What's the notice period? => You're asking about the notice period.
  Happy baking!
  Sure thing!
  Can I take it with food? => Your pharmacist can advise you further.
  We really appreciate your patience.
  Good luck with the interview!
  How do I export to PDF? => I'd be glad to help with that.
  Did that solve the problem?
  Thank you for choosing Halden Air.
  Please see the official website for the latest information.
  When does term start? => Feel free to ask if you have any other questions about the school.
  Best regards, the Quillo team
  My apologies for the mix-up earlier.
  You've got this!
  Why is my bill higher? => Thanks for bringing this to our attention.
  Is there anything else I can do for you today?
  Your satisfaction means the world to us.
  How do I prune roses? => Enjoy your garden!
  Hello, I'm Pip, your virtual assistant.
  I hope your cat feels better soon.
  What is a Roth conversion? => That's something a lot of people wonder about.
  If the problem persists, get in touch with us.
  Safe travels, and welcome aboard.
  您好，很高兴为您服务！
  怎么开发票？ => 这个问题问得很好。
  希望以上内容对您有所帮助。
  给您带来不便，我们深表歉意。
  是正品吗 => 亲可以放心选购哦～
  如需进一步了解，欢迎咨询在线客服。
  祝您生活愉快！
  头疼吃什么药？ => 如有不适，请及时就医。
  还有其他可以帮到您的吗？
  感谢您的耐心等待。
  公积金怎么提取 => 您想了解的是公积金提取的问题，对吧。
  需要我再详细展开讲讲吗？
  好的，没问题！
  快递怎么还没到 => 非常理解您焦急的心情。
  具体情况建议咨询专业律师。
  期待您的再次光临。
  考研怎么复习？ => 加油，祝你顺利上岸！
  麻烦您对本次服务做个评价哦。
  不客气，这是我应该做的。
  怎么连蓝牙 => 有不明白的地方随时找我。
  更多详情请以官方公告为准。
  谢谢您的宝贵建议。
  让您用得安心又省心。
  Vielen Dank für Ihre Nachricht!
  ¿Cómo cambio mi contraseña? => ¡Con mucho gusto te ayudo!
  N'hésitez pas à revenir vers moi si besoin.
  返品できますか？ => ご不明な点がございましたら、お気軽にお問い合わせください。
  Espero ter ajudado!
  Хорошего вам дня!
  이용해 주셔서 감사합니다.
  Wie kündige ich? => Bei weiteren Fragen wenden Sie sich bitte an den Kundenservice.
remark: |
  Going by the excerpts, this is how to bleed a radiator:
  How do the two plans differ? => The differences can be summed up like this:
  Overview
  Step 3: Assembly
  Passage 1 is not relevant to the question.
  What causes hiccups? => My answer draws only on the text supplied.
  Let's take these one at a time.
  Word count: 142
  Pros and cons
  How do I apply? => Follow the instructions below.
  The two sources are consistent with each other.
  Bear in mind that I'm an AI and can make mistakes.
  What does the policy cover? => Coverage
  Here's a quick summary of the article in under 100 words:
  Now for the second part of your question.
  Sources:
  Why did Rome's port silt up? => To answer this, I'll first look at what each passage says.
  Things to watch out for
  A few points are worth noting.
  What do I need for the visa? => You will need the following:
  The table below sets them side by side.
  In short:
  I have left out the parts that repeat.
  Is it safe to freeze? => Short answer:
  Frequently asked questions
  See passages 2 and 4.
  This list may not be exhaustive.
  How is the bonus calculated? => Let me walk you through an example.
  Option B: Manual installation
  That covers the basics.
  Ingredients
  Who can vote at the AGM? => I found three relevant sections in the bylaws.
  Put another way:
  The figures are quoted exactly as they appear in the document.
  Background and context
  What changed in version 5? => According to the release notes:
  Okay, the user wants to know about refunds, so let me check the context.
  End of summary.
  Troubleshooting tips for the Marlo dishwasher
  How do I tie a bowline? => Here's how it's done.
  根据您提供的资料，整理如下：
  怎么办理居住证？ => 具体流程如下：
  一、基本情况
  温馨提示
  以上回答仅依据所给文档。
  两款有什么区别 => 下面从几个方面进行对比。
  第二段材料与本题无关。
  第一步：准备工作
  总结
  为什么会漏水？ => 我们来逐一分析。
  本回答由人工智能生成，仅供参考。
  参考来源：
  保修多久 => 售后政策
  接下来看第二个问题。
  三份资料的说法基本一致。
  （全文共一百二十字）
  报销需要什么材料？ => 所需材料包括：
  换句话说：
  常见故障及处理方法
  这篇文章讲了什么 => 以下是文章的要点。
  举个例子来说明。
  详见下表。
  方案二：线下办理
  利率怎么算？ => 先说结论：
  以上就是全部步骤。
  我的知识可能不是最新的。
  优缺点分析
  如何养多肉 => 需要留意以下几点：
  Hier die wichtigsten Punkte im Überblick:
  ¿Cómo se instala? => A continuación se detallan los pasos:
  Étape 1 : Préparation
  違いは何ですか？ => 主な違いは以下のとおりです。
  Esta resposta baseia-se apenas nos trechos fornecidos.
  Давайте разберёмся по порядку.
  신청 방법은? => 다음과 같이 정리할 수 있습니다.
  Zusammenfassung
  Основные характеристики
claim: |
  Thanks for holding, your replacement card was posted on Tuesday.
  I couldn't find the opening date, but the museum is closed on Mondays.
  The backup does not contain your passwords.
  Do you deliver to Iceland? => Sorry, we don't deliver to Iceland.
  Our staff are unable to see your full card number.
  Does the lease mention pets? => Pets are not mentioned anywhere in the lease.
  A 429 response means you have hit the rate limit.
  The launch slipped to October for two reasons:
  Passage 3 says the dough should rest for an hour.
  Ring the claims desk on 555-0177 within 48 hours.
  Is breakfast included? => Yes.
  Can I sublet? => No.
  Which option is correct? => C
  True or false: bats are blind. => False
  How many seats does the hall have? => 640
  Where is the head office? => Tallinn
  Which code means a blocked filter? => F21
  What allergens are in the sorbet? => None.
  What is the resin called? => Dammar
  What should I pack? => Rain jacket
  Battery life: 14 hours
  Unplug the unit before removing the cover.
  Let the steak rest so that the juices settle.
  No data leaves your device.
  Good news, the late fee has been waived!
  The cause of the disease is still unknown to researchers.
  Police could not determine who started the fire.
  Refunds take five working days, and thanks again for your patience.
  If the search finds nothing, the API returns an empty list.
  Step 2: Heat the oil to 180°C
  Why can't I log in? => Your account was locked after five failed attempts.
  The documents don't give a price, though they do say the course runs for six weeks.
  We apologise, but the spa is closed until March.
  Is there any reference to overtime in the memo? => The memo makes no reference to overtime.
  See a doctor if the fever lasts more than three days.
  Pharmacists may not dispense it without a prescription.
  What status does a new ticket get by default? => Unassigned
  Here is why the Corvan 2 was recalled in 2019:
  Both passages agree that the treaty was signed in Ghent.
  Support is available in English only.
  Which tools do I need? => Hex key
  The warranty doesn't cover water damage.
  Great question, the answer is twelve weeks.
  The minister declined to comment on the leak.
  What does the field show when no score exists? => It shows N/A.
  Requests time out after 30 seconds by default.
  Wi-Fi: not available
  You can't change the name on a ticket once it is issued.
  Who approves expenses? => Your line manager.
  Otters hold their breath for up to eight minutes.
  Email billing@fernhollow.example to get a duplicate invoice.
  Guests praised the noodles but complained about slow service.
  Is it dishwasher safe? => Absolutely!
  Can I get a refund on a gift card? => I'm afraid not.
  The study found no evidence of a link with diet.
  What are the side effects? => Dry mouth
  Don't worry, your photos stay in the bin for 30 days.
  Lower fees for students
  Click Save.
  The label does not have to list the country of origin.
  亲，这款支持七天无理由退货哦，祝您购物愉快！
  没查到具体运费，不过满九十九元是包邮的。
  客服无权查看您的支付密码。
  能寄到西藏吗 => 很抱歉，西藏地区暂不支持配送。
  合同里提到竞业限制了吗？ => 合同中没有提到竞业限制。
  提示“服务繁忙”说明并发数已达上限。
  销量下降三成，主要有以下原因：
  资料二指出，该桥建于1934年。
  请在工作日九点至十八点拨打400-555-0163。
  质保多长时间？ => 三年
  可以带宠物吗 => 不行
  支持快充吗？ => 支持的
  正确选项是哪个 => D
  判断：鲸是鱼类。 => 错误
  总部在哪 => 合肥
  需要带哪些证件？ => 户口本
  有什么添加剂 => 无
  净含量：500毫升
  清洗前请先断开电源。
  导出的文件不包含身份证号。
  事故原因至今尚未查明。
  感谢您的等待，退款已原路退回。
  系统不会保存任何聊天记录。
  第三步：小火炖四十分钟
  订单发货后无法取消。
  这味药材叫什么？ => 茯苓
  不好意思，蓝色款已经卖完了。
  说明书虽未写明重量，但标注了机身为铝合金。
  公告有没有说明复工时间 => 公告并未说明复工时间。
  连续咳嗽超过两周应去呼吸科就诊。
  未满十八周岁不能办理信用卡。
  有哪些功能 => 定时预约
  请放心，所有配件都是免费更换的。
  该公司拒绝透露交易金额。
  查询不到记录时，接口会返回空数组。
  试用期工资按百分之八十发放。
  今天能发货吗 => 可以哦亲
  停车位：暂无
  绿萝喜阴，不宜暴晒。
  三份材料都认为降雨是滑坡的主因。
  您好，图书馆周一闭馆。
  谁负责审批？ => 财务总监
  点击右上角的“设置”。
  新版取消了月费，具体变化如下：
  Leider liefern wir nicht in die Schweiz.
  Ist das Parken kostenlos? => Nein.
  Gracias por esperar, su pedido llegará el jueves.
  ¿De qué color es el cable de tierra? => Verde
  Je n'ai pas trouvé le tarif, mais l'abonnement dure un an.
  Le rapport parle-t-il du bruit ? => Le rapport ne parle pas du bruit.
  申し訳ございませんが、セール品は返品できません。
  保証期間は？ => 一年間
  O aplicativo não armazena a sua localização.
  Оператор не может изменить номер договора.
  Есть ли лифт? => Да.
  죄송하지만 주말에는 배송하지 않습니다.
  수수료는 얼마인가요? => 무료
  Peso: 1,2 kg
