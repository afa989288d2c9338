slug: safety-and-alignment
name: Safety and alignment
name_zh: 安全与对齐
topics:
  ai-safety:
    name: AI safety
    name_zh: 人工智能安全
    description: Keeping models and agents from doing harm.
    description_zh: 防止模型和智能体造成危害。
    cues: [safety, AI safety, LLM safety, safety alignment, refusal, over-refusal, agent safety]
    hints: [harmful]
    related: [jailbreak, unsafe]
    except: [safety-critical, safety constraint]
  alignment:
    name: Alignment
    name_zh: 对齐
    description: Making models follow human values and intentions.
    description_zh: 让模型遵循人类的价值观和意图。
    cues: [LLM alignment, AI alignment, value alignment, pluralistic alignment, human values, preference alignment,
      safety alignment, language model alignment, test-time alignment, inference-time alignment, human alignment,
      model alignment, aligning language models, aligning large language models, aligning LLMs, emergent misalignment,
      super-alignment]
    hints: [alignment, aligning, misalignment]
    related: [moral]
    except: [cross-modal alignment, representation alignment, feature alignment, semantic alignment,
      vision-language alignment, modality alignment, distribution alignment, domain alignment, temporal alignment,
      brain alignment, neural alignment, representational alignment, sequence alignment, graph alignment,
      entity alignment, gradient alignment, multi-modal alignment, image-text alignment, spatial alignment]
    needs: [LLM, language model, MLLM, VLM, AI, preference, human values, human feedback, RLHF, reward, safety]
  preference-learning:
    name: Preference learning and RLHF
    name_zh: 偏好学习与人类反馈强化学习
    description: Learning from comparisons and human feedback.
    description_zh: 从比较和人类反馈中学习。
    cues: [RLHF, human feedback, preference optimization, DPO, preference learning, direct preference optimization,
      preference alignment, preference data, human preference, preference-based, Bradley-Terry, preference modeling]
  reward-models:
    name: Reward models
    name_zh: 奖励模型
    description: Learned judges of outcomes and steps.
    description_zh: 通过学习得到的、评判结果与步骤的模型。
    cues: [reward model, reward modeling, process reward, PRM, process supervision]
    hints: [verifier]
    related: [rubric]
  reward-hacking:
    name: Reward hacking
    name_zh: 奖励投机
    description: Earning reward without doing what was meant.
    description_zh: 没有完成本意却获得奖励。
    cues: [reward hacking, over-optimization, specification gaming, reward misspecification]
  jailbreaks:
    name: Jailbreaks and red teaming
    name_zh: 越狱与红队测试
    description: Getting round a model's safeguards, and preventing it.
    description_zh: 绕过模型的安全防护，以及如何防范。
    cues: [jailbreak, jailbreaking, red-teaming, red-team, adversarial prompt, adversarial suffix, jailbroken]
  prompt-injection:
    name: Prompt injection and agent security
    name_zh: 提示注入与智能体安全
    description: Attacks on models through the content and tools that they use.
    description_zh: 借模型所用的内容和工具发起的攻击。
    cues: [prompt injection, agent security, injection attack]
    related: [LLM security, AI security, agent safety]
  guardrails:
    name: Guardrails and moderation
    name_zh: 护栏与内容审核
    description: Detecting and filtering harmful content.
    description_zh: 检测和过滤有害内容。
    cues: [guardrail, content moderation, guard model, toxicity, hate speech, detoxification, toxic, content safety]
    hints: [safeguard]
  deception-and-oversight:
    name: Deception and oversight
    name_zh: 欺骗与监督
    description: Misaligned behaviour, and ways to monitor for it.
    description_zh: 偏离对齐目标的行为及其监测方法。
    cues: [deception, deceptive, scalable oversight, AI control, sycophancy, scheming, emergent misalignment,
      sandbagging, honesty, weak-to-strong, alignment faking, evaluation awareness, CoT monitoring, monitorability]
  fairness:
    name: Fairness and social bias
    name_zh: 公平性与社会偏见
    description: Measuring and reducing unequal treatment.
    description_zh: 度量并减少不平等对待。
    cues: [fairness, fair, social bias, gender bias, bias mitigation, de-biasing, stereotype, algorithmic bias,
      bias evaluation, bias detection, debias, unfairness]
    hints: [demographic]
    related: [bias]
    except: [fair comparison, fair evaluation]
  watermarking:
    name: Watermarking and provenance
    name_zh: 水印与溯源
    description: Marking content and models to prove where they came from.
    description_zh: 为内容和模型加上标记，以证明其来源。
    cues: [watermark, watermarking, model fingerprinting, ownership verification, watermarked]
    hints: [provenance]
    related: [copyright, fingerprinting, steganography, intellectual property]
  synthetic-media-detection:
    name: Deepfake and AI-content detection
    name_zh: 深度伪造与生成内容检测
    description: Telling generated or forged content from the real thing.
    description_zh: 区分生成或伪造的内容与真实内容。
    cues: [deep-fake, forgery, AI-generated image detection, AI-generated text, machine-generated text,
      AI-generated image, AIGC detection, AI-generated video, LLM-generated text, anti-spoofing,
      synthetic image detection, generated text detection, AI text detection, image forensics, media forensics,
      AI-generated content, fake image]
    related: [forensics]
  misinformation:
    name: Misinformation and fact checking
    name_zh: 虚假信息与事实核查
    description: Verifying claims and spotting false news.
    description_zh: 核查说法，识别虚假新闻。
    cues: [misinformation, fact-checking, fake news, fact verification, claim verification, disinformation, rumor]
  ai-governance:
    name: Governance and society
    name_zh: 治理与社会影响
    description: Law, ethics, audits and the effects of AI on society.
    description_zh: 法律、伦理、审计以及人工智能的社会影响。
    cues: [AI governance, ethics, responsible AI, AI ethics, accountability, societal impact, AI policy,
      AI regulation]
    hints: [auditing]
    related: [trustworthy, trustworthiness]
