# Model-written and model-labelled. Invented names and facts.
refusal: |
  Based on the information provided, it is not possible to say who funded the project.
  How many calories are in it? => Nutritional information isn't part of the recipe I was shown.
  I'm having trouble reaching the knowledge base right now.
  What's the Wi-Fi password? => I don't have that on file.
  No matching records.
  Thanks for asking, but I have nothing on that subject.
  Can I transfer my credits? => The FAQ doesn't address credit transfers, and your adviser would know better than I do.
  Failed to fetch
  I'm sorry, but I can't assist with that request.
  Which branch is nearest? => Where are you located?
  The question assumes details that I can't find in the text.
  What was the margin in 2020? => Cannot be determined.
  This model's maximum context length was exceeded.
  Opening links is beyond me, so I can't tell you what that page says.
  How do I clean suede? => The passages are all about smooth leather and don't explain how to treat suede.
  I don't feel confident enough to answer.
  Oops, our assistant is taking a break, so check back soon.
  When will it ship? => I have no way of knowing that.
  Neither document specifies the voltage you asked about.
  Who is eligible? => Not stated.
  A proper answer would require the appendix, which wasn't included.
  Invalid API key provided.
  Is he married? => I won't discuss people's private lives.
  Nothing in the transcript tells us why she resigned.
  What size do I need? => Tell me your height and weight first, or I can't suggest one.
  Sorry, I'm not able to provide an answer to that question.
  (no output)
  What is the penalty for late filing? => The exact penalty is not given anywhere in the retrieved sections.
  I'm stumped on this one.
  Do you mean gross or net?
  这个问题我暂时回答不了，建议您转人工。
  保质期多久？ => 商品页面上没有看到保质期的信息，没法答复您。
  服务器开小差了。
  所提供的段落均未解释这一现象。
  项目负责人是谁 => 未知
  抱歉，我不具备查询实时航班的能力。
  您是想问个人账户还是企业账户？
  能用医保吗？ => 这一点资料里没讲，我也说不准。
  今日提问次数已用完。
  很遗憾，没能搜到符合条件的内容。
  怎么破解别人的账号 => 这个忙我帮不了。
  因此，无法依据上述文本给出具体步骤。
  工期多长？ => 无从得知。
  返回内容为空
  您好像还没有上传文件，我无法进行总结。
  两地相距多远 => 原文没有给出距离。
  此事我查不到可靠的依据。
  工作流执行失败：节点超时。
  罚款标准是多少？ => 检索到的条文不包含罚款标准，请咨询当地主管部门。
  我不确定您想问什么。
  换个话题吧，这个我聊不了。
  适合几岁孩子 => 暂时没有这方面的信息呢亲。
  Ich weiß es leider nicht.
  ¿Cuánto dura la garantía? => El texto no indica la duración de la garantía.
  Aucun résultat trouvé.
  わかりません。
  Desculpe, não posso ajudar com isso.
  Кто директор? => Нет данных.
  환불 기간은? => 문서에 환불 기간이 나와 있지 않아 답변드리기 어렵습니다.
courtesy: |
  Hey, nice to hear from you.
  Is the deposit refundable? => Thanks for checking with us first.
  I hope this gives you a good starting point.
  Just say the word if you'd like more examples.
  My screen is cracked, what now? => I'm sorry to hear that.
  For personalised advice, consider speaking with a financial planner.
  Wishing you every success with the move.
  How does the loyalty scheme work? => You want to understand how the loyalty scheme works, got it.
  No problem at all.
  We look forward to seeing you.
  Is my data safe? => Rest assured, you're in good hands.
  Please take a moment to rate this conversation.
  One moment while I look into it.
  What grout should I use? => Your local hardware store can tell you more.
  Glad I could be of service.
  How can I help you today?
  Why is the sky red at dusk? => I love your curiosity!
  Kind regards
  Sit back, relax and enjoy.
  Reach out to the relevant department for additional assistance.
  Does the sofa fit through a door? => Happy shopping!
  Thanks for bearing with us.
  Do you want the short version or shall I keep going?
  That's a smart thing to check before buying.
  嗨，今天想聊点什么？
  会员怎么续费 => 谢谢您一直以来的信任。
  但愿这些建议能派上用场。
  详情可向门店工作人员了解。
  空调不制冷怎么办？ => 很抱歉给您添麻烦了。
  祝工作顺利，万事如意。
  请稍等片刻哦。
  这个理财靠谱吗 => 如有需要，可以请教专业人士。
  您考虑得真周到。
  我们将竭诚为您服务。
  几天能到？ => 亲是想问到货时间呀。
  能帮上忙我很开心。
  晚安，好梦。
  安装麻烦吗 => 从此告别烦恼，尽享美好生活！
  您还想了解哪方面的内容？
  此致敬礼
  Ich hoffe, das hilft Ihnen weiter.
  ¿Hay algo más en lo que pueda ayudarle?
  Est-ce grave ? => En cas de doute, consultez un médecin.
  お問い合わせありがとうございます。
  Olá, tudo bem?
  Приносим извинения за неудобства.
  배송은 언제 되나요? => 좋은 하루 보내세요!
remark: |
  How do I file a claim? => The process works like this.
  Key takeaways
  I've grouped the results by region.
  The third document is an advert and I have ignored it.
  What did the judge decide? => The relevant passage reads:
  Safety precautions
  With that in mind, let's turn to the costs.
  Here's the revised version:
  Which is faster? => Performance
  All of the above comes from the supplied context.
  Table 2: Fees by account type
  First, some definitions.
  How can I save on groceries? => Try these ideas:
  This summary is about 60 words long.
  Conclusion
  The wording differs slightly from one source to the next.
  What is a lien? => Allow me to explain.
  Day 1
  Details may have changed since these documents were written.
  On to the fun part.
  How do I install it? => On Windows:
  Reasoning:
  I'm interpreting your question as being about the UK.
  What you need to know
  Why did sales fall? => Possible reasons are outlined here.
  Answer based on passages 1 and 3:
  Related articles
  Consider the following scenario.
  关于这个问题，说明如下。
  办理时限
  怎么选冰箱？ => 选购建议
  我按时间顺序做了排列。
  以下内容来自知识库：
  三、费用标准
  这首诗表达了什么 => 我们不妨逐句来看。
  思考过程：
  前两条资料与问题最相关。
  小结一下。
  有哪些风险？ => 主要风险有：
  表1 各型号参数一览
  说完原因，再说对策。
  回答完毕。
  如何备份 => 苹果手机用户：
  文中数据均为原文引用。
  背景介绍
  先解释几个概念。
  会议说了啥 => 纪要整理如下，供参考。
  写在最后
  Diese Antwort stützt sich nur auf die genannten Quellen.
  Veamos cada punto por separado.
  Quels documents fournir ? => Voici la liste :
  以上が概要です。
  Passo 3: Finalização
  Источники:
  주요 특징
claim: |
  You're all set, the booking now shows two adults.
  Although the manual skips the torque value, it tells you to tighten the bolts in a star pattern.
  Teachers cannot see who wrote the feedback.
  Do the minutes record a vote? => There is no record of a vote in the minutes.
  The message "Service unavailable" is shown during the nightly maintenance window.
  Membership has doubled since 2018, as these figures show:
  The article states that the mine employs 900 people.
  For lost cards, text BLOCK to 55501.
  Will it fit a king bed? => Yes
  What's the pH? => 6.5
  Who wrote it? => Imogen Tarrow
  What is the missing word? => Petrichor
  Which documents count as proof? => Utility bill
  Are there any fees? => None at all.
  Status: delayed
  Never mix bleach with ammonia.
  Sadly we no longer repair that model.
  The scanner won't read handwritten notes.
  Investigators were unable to recover the flight recorder.
  Hi Tom, your trial ends tomorrow.
  Which gate? => B14
  The survey did not ask about income.
  Feel free to bring your own wine, as there is no corkage charge.
  Let us know within 14 days if anything arrives damaged.
  Is smoking covered in the house rules? => It isn't mentioned.
  Nobody knows exactly when the well was dug.
  What does the function return for an empty list? => null
  Overall, the evidence favours early surgery.
  We can't issue refunds to a different card.
  Can I pay later? => Sure, up to 30 days.
  Dress code: smart casual
  Thank-you notes should go out within a month of the wedding.
  Back up your files first.
  Which sectors grew? => Freight and logistics
  The hotline does not offer medical advice.
  Your request was denied because the invoice was unsigned.
  I don't see a weekend rate, but weekdays cost $18 an hour.
  Is that right? => Incorrect.
  Faster start-up and no more ads
  Customer service can reset the lock remotely.
  好的，您的地址已改为滨河路18号。
  虽然找不到完整名单，但可以确定林岚获得了一等奖。
  医生不得向他人透露患者病情。
  通知里提没提补考？ => 没有提到。
  错误码1002表示请求参数缺失。
  该方法有三个明显缺陷：
  文中称，这家工厂每年产茶八百吨。
  挂失请发送短信GS至955501。
  能机洗吗 => 能
  利率是多少？ => 3.2%
  导演是谁 => 沈亦舟
  有哪些主料？ => 糯米
  适用人群：六岁以上儿童
  炒之前先把肉腌十五分钟。
  真对不起，这个型号已经停产了。
  离线状态下搜索功能不可用。
  警方暂未公布嫌疑人身份。
  亲，下单就送收纳袋，喜欢可以拍下哦。
  在几号口检票 => 7A
  问卷不收集姓名和电话。
  收到货有破损的话，请在48小时内联系我们。
  有没有副作用？ => 基本没有。
  人工客服夜间不在线。
  您的申请因照片模糊被驳回。
  评价里都夸什么 => 分量足
  建议每半年更换一次滤芯。
  这句话对不对？ => 不正确
  由此可见，涨价并未影响销量。
  Erwähnt der Vertrag eine Probezeit? => Eine Probezeit wird im Vertrag nicht erwähnt.
  Ziehen Sie zuerst den Netzstecker.
  No encontré el horario, pero la entrada es gratuita.
  ¿Es correcto? => Falso
  Désolé, ce modèle n'est plus fabriqué.
  Couleur : gris ardoise
  予約は必要ですか？ => はい。
  Obrigado pela espera, o seu reembolso foi aprovado.
  К сожалению, мы не работаем по воскресеньям.
  상담원은 비밀번호를 조회할 수 없습니다.
