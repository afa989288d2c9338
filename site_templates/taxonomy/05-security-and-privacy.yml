slug: security-and-privacy
name: Robustness, security and privacy
name_zh: 鲁棒性、安全与隐私
topics:
  robustness:
    name: Robustness
    name_zh: 鲁棒性
    description: Keeping models reliable under noise, corruption and attack.
    description_zh: 让模型在噪声、数据损坏和攻击下保持可靠。
    cues: [robustness, robust learning, robust training]
    hints: [robust]
  adversarial-examples:
    name: Adversarial attacks and defences
    name_zh: 对抗攻击与防御
    description: Small changes to an input that fool a model.
    description_zh: 能骗过模型的微小输入改动。
    cues: [adversarial attack, adversarial example, adversarial robustness, adversarial training,
      adversarial perturbation, adversarial defense, black-box attack, adversarial purification, adversarial patch]
    hints: [adversarial]
    except: [generative adversarial, adversarial bandit, adversarial imitation]
  certified-robustness:
    name: Certification and verification
    name_zh: 可认证鲁棒性与验证
    description: Proving that a network behaves as required.
    description_zh: 证明网络的行为符合要求。
    cues: [certified robustness, randomized smoothing, neural network verification, certified,
      robustness verification, certified defense, certifiable, formal verification]
    hints: [certification]
  backdoors:
    name: Backdoors and poisoning
    name_zh: 后门与投毒
    description: Attacks planted through training data or weights.
    description_zh: 通过训练数据或权重植入的攻击。
    cues: [backdoor, poisoning, trojan, poisoned, backdoored]
    related: [unlearnable example, poison]
  privacy:
    name: Privacy
    name_zh: 隐私
    description: Leaks of private data, and ways to stop them.
    description_zh: 隐私数据的泄露及其防范。
    cues: [privacy, privacy-preserving, membership inference, model inversion, gradient inversion, data extraction,
      PII, anonymization]
    hints: [private]
  differential-privacy:
    name: Differential privacy
    name_zh: 差分隐私
    description: Learning with a formal privacy guarantee.
    description_zh: 具有形式化隐私保证的学习。
    cues: [differential privacy, differentially private, DP-SGD, DP, privacy budget]
    related: [privacy guarantee]
  privacy-attacks:
    name: Privacy attacks
    name_zh: 隐私攻击
    description: Recovering data or models from what a system reveals.
    description_zh: 从系统暴露的信息中还原数据或模型。
    cues: [membership inference, model inversion, gradient inversion, privacy attack, privacy leakage,
      reconstruction attack, model stealing, model extraction, extraction attack, privacy auditing]
  memorization:
    name: Memorization and contamination
    name_zh: 记忆与数据污染
    description: What models retain of their training data, test sets included.
    description_zh: 模型记住了哪些训练数据，包括混入的测试集。
    cues: [memorization, data contamination, benchmark contamination, contamination detection, memorizing]
    hints: [memorize, memorized]
    related: [copyright]
  unlearning:
    name: Machine unlearning
    name_zh: 机器遗忘
    description: Removing data or concepts from a trained model.
    description_zh: 从已训练的模型中移除数据或概念。
    cues: [unlearning, unlearn, concept erasure, concept erasing, right to be forgotten, concept removal]
  cybersecurity:
    name: Cybersecurity
    name_zh: 网络安全
    description: Finding and fixing weaknesses in software and networks.
    description_zh: 发现并修复软件和网络中的漏洞。
    cues: [cyber-security, malware, vulnerability detection, intrusion detection, threat intelligence,
      penetration testing, secure code, phishing, software security, network security, code security, cyber-attack,
      software vulnerability]
    hints: [cyber, security]
  cryptography:
    name: Cryptography and private inference
    name_zh: 密码学与隐私计算
    description: Computing on encrypted data, and learning about ciphers.
    description_zh: 在加密数据上计算，以及针对密码的学习。
    cues: [homomorphic encryption, cryptography, cryptographic, multi-party computation, secure inference,
      private inference, zero-knowledge, secure aggregation, FHE, cryptanalysis]
