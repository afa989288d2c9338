slug: data-and-evaluation
name: Data and evaluation
name_zh: 数据与评测
topics:
  benchmarks:
    name: Benchmarks
    name_zh: 基准测试
    description: New test suites, and studies that compare many methods.
    description_zh: 新的测试集，以及比较多种方法的研究。
    cues: [benchmark, benchmarking, bench, test-bed]
  datasets:
    name: Datasets
    name_zh: 数据集
    description: New collections of data.
    description_zh: 新发布的数据集。
    cues: [dataset, data set]
    hints: [corpus]
    except: [dataset distillation, dataset condensation, dataset pruning]
  evaluation:
    name: Evaluation methods
    name_zh: 评测方法
    description: How to measure what models can do.
    description_zh: 如何衡量模型的能力。
    cues: [evaluation, evaluation metric, LLM evaluation, data contamination, leaderboard, item response theory,
      reproducibility]
    hints: [evaluating]
    except: [policy evaluation]
  llm-judges:
    name: LLM as a judge
    name_zh: 大模型评判
    description: Using models to grade other models.
    description_zh: 用模型为其他模型打分。
    cues: [LLM-as-a-judge, LLM judge, LLM-as-judge, LLM evaluator, as-a-judge, judge model]
    hints: [judge]
    related: [automatic evaluation, automated evaluation]
  synthetic-data:
    name: Synthetic data
    name_zh: 合成数据
    description: Generating data to train on.
    description_zh: 生成用于训练的数据。
    cues: [synthetic data, data synthesis, data generation, synthetic dataset, synthetic training data]
    related: [model collapse]
  data-selection:
    name: Data selection and curation
    name_zh: 数据选择与整理
    description: Choosing, filtering and mixing training data.
    description_zh: 挑选、过滤和配比训练数据。
    cues: [data selection, data curation, core-set, data pruning, data mixture, data mixing, data filtering,
      dataset pruning]
    related: [data quality, data-centric, sample selection, data valuation, subset selection]
  data-augmentation:
    name: Data augmentation
    name_zh: 数据增强
    description: Making more examples by transforming those at hand.
    description_zh: 通过变换已有样本得到更多样本。
    cues: [data augmentation, mixup, augmentation strategy]
    hints: [augmentation]
    except: [retrieval augmentation]
  dataset-distillation:
    name: Dataset distillation
    name_zh: 数据集蒸馏
    description: Condensing a dataset into a few synthetic examples.
    description_zh: 把数据集浓缩为少量合成样本。
    cues: [dataset distillation, dataset condensation, data distillation, graph condensation, data condensation]
  noisy-labels:
    name: Noisy labels
    name_zh: 噪声标签
    description: Learning when some labels are wrong.
    description_zh: 在部分标签有误时学习。
    cues: [noisy label, label noise, noisy correspondence, label error, label correction, noisy supervision,
      label corruption, noisy annotation]
    hints: [mislabeled]
    related: [crowd-sourcing]
  weak-supervision:
    name: Weak supervision
    name_zh: 弱监督
    description: Learning from partial, coarse or indirect labels.
    description_zh: 从不完整、粗粒度或间接的标签中学习。
    cues: [weak supervision, weakly supervised, partial label, positive-unlabeled, multiple instance learning,
      multi-instance learning, complementary label, label proportion]
  imbalanced-data:
    name: Imbalanced and long-tailed data
    name_zh: 不平衡与长尾数据
    description: Learning when some classes are rare.
    description_zh: 在某些类别样本稀少时学习。
    cues: [class imbalance, long-tailed, long-tail, imbalanced, imbalance, over-sampling]
    related: [minority class, tail class]
  active-learning:
    name: Active learning
    name_zh: 主动学习
    description: Choosing which examples to label.
    description_zh: 选择要标注哪些样本。
    cues: [active learning, annotation budget, labeling budget, active sampling]
    related: [experimental design]
