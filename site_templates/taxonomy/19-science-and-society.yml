slug: science-and-society
name: Science and applications
name_zh: 科学与应用
topics:
  pdes:
    name: Partial differential equations
    name_zh: 偏微分方程
    description: Learning to solve the equations of physics.
    description_zh: 学习求解物理方程。
    cues: [partial differential equation, PDE, neural operator, physics-informed neural network, PINN,
      operator learning, scientific machine learning, DeepONet]
    related: [Navier-Stokes]
  neural-operators:
    name: Neural operators
    name_zh: 神经算子
    description: Networks that map between functions, mostly to solve equations.
    description_zh: 在函数之间做映射的网络，多用于求解方程。
    cues: [neural operator, operator learning, DeepONet, FNO, operator network]
  physics-informed-learning:
    name: Physics-informed learning
    name_zh: 物理信息学习
    description: Building physical laws into a network or its loss.
    description_zh: 把物理定律融入网络或其损失函数。
    cues: [physics-informed, PINN, physics-guided, physics-constrained]
  physical-simulation:
    name: Physics and simulation
    name_zh: 物理与仿真
    description: Fluids, particles and other physical systems.
    description_zh: 流体、粒子及其他物理系统。
    cues: [physical simulation, fluid dynamics, fluid, CFD, turbulence, physics simulation, surrogate modeling,
      differentiable simulation, astronomy, cosmology, AI for science, AI4Science]
    hints: [physics]
    except: [statistical physics]
  dynamical-systems:
    name: Dynamical systems
    name_zh: 动力系统
    description: Learning differential equations from data.
    description_zh: 从数据中学习微分方程。
    cues: [dynamical system, neural ODE, ordinary differential equation, Koopman, chaotic,
      neural differential equation, nonlinear dynamics, controlled differential equation]
    related: [stochastic differential equation, system identification]
  symbolic-regression:
    name: Symbolic regression
    name_zh: 符号回归
    description: Finding formulas that explain data.
    description_zh: 寻找能解释数据的公式。
    cues: [symbolic regression, equation discovery]
  molecules:
    name: Molecules and drug discovery
    name_zh: 分子与药物发现
    description: Predicting, designing and synthesising molecules.
    description_zh: 分子的预测、设计与合成。
    cues: [molecule, molecular, drug discovery, drug design, chemistry, drug, retrosynthesis, chemical, ligand,
      docking, cheminformatics]
  materials:
    name: Materials science
    name_zh: 材料科学
    description: Predicting and designing crystals and other materials.
    description_zh: 晶体等材料的预测与设计。
    cues: [materials science, crystal, materials discovery, material design, crystalline]
    related: [material]
  molecular-simulation:
    name: Molecular simulation
    name_zh: 分子模拟
    description: Learned forces and dynamics of atoms and molecules.
    description_zh: 通过学习得到的原子和分子的力场与动力学。
    cues: [molecular dynamics, force field, interatomic potential, density functional theory, quantum chemistry,
      atomistic, molecular simulation, MLIP]
  proteins:
    name: Proteins
    name_zh: 蛋白质
    description: Structure, function and design of proteins.
    description_zh: 蛋白质的结构、功能与设计。
    cues: [protein, antibody, peptide, enzyme, inverse folding, AlphaFold, amino acid]
    related: [bio-molecular]
  genomics:
    name: Genomics and cells
    name_zh: 基因组学与细胞
    description: DNA, RNA and single-cell data.
    description_zh: DNA、RNA 与单细胞数据。
    cues: [genomics, single-cell, gene, DNA, RNA, transcriptomics, genome, genomic, omics, gene expression, scRNA-seq]
    related: [bioinformatics, computational biology]
  healthcare:
    name: Medicine and health
    name_zh: 医学与健康
    description: Clinical records, signals and decisions.
    description_zh: 临床记录、信号与决策。
    cues: [medical, clinical, health-care, electronic health record, EHR, health, biomedical, medicine, ECG, disease,
      patient, mental health, wearable]
  medical-imaging:
    name: Medical imaging
    name_zh: 医学影像
    description: Scans, slides and their reports.
    description_zh: 扫描影像、切片及其报告。
    cues: [medical image, medical imaging, MRI, pathology, radiology, whole slide, histopathology, X-ray, CT,
      ultrasound, computed tomography, histology, medical vision, medical segmentation, fundus, radiograph]
    related: [microscopy]
  pathology:
    name: Computational pathology
    name_zh: 计算病理学
    description: Learning from tissue slides.
    description_zh: 从组织切片中学习。
    cues: [pathology, whole slide, histopathology, histology, WSI]
  neuroscience:
    name: Neuroscience
    name_zh: 神经科学
    description: Models of the brain, and models inspired by it.
    description_zh: 大脑的模型，以及受大脑启发的模型。
    cues: [neuroscience, brain, neural activity, visual cortex, NeuroAI, hippocampus, neural population,
      biologically plausible, Hebbian, cortex, neural coding, cortical, synaptic, neural dynamics,
      biological plausibility]
    related: [fMRI, predictive coding]
  brain-signals:
    name: Brain signals and interfaces
    name_zh: 脑信号与脑机接口
    description: Decoding EEG, fMRI and neural recordings.
    description_zh: 解码脑电、功能磁共振和神经记录。
    cues: [EEG, fMRI, brain-computer interface, BCI, brain decoding, neural decoding, electroencephalography,
      neuroimaging, MEG, brain activity, electroencephalogram, brain signal, iEEG]
  spiking-networks:
    name: Spiking neural networks
    name_zh: 脉冲神经网络
    description: Networks that compute with spikes, and their chips.
    description_zh: 用脉冲计算的网络及其芯片。
    cues: [spiking, SNN, neuromorphic, spike-driven, surrogate gradient]
  cognitive-science:
    name: Cognitive science
    name_zh: 认知科学
    description: Comparing how people and models think.
    description_zh: 比较人与模型的思维方式。
    cues: [cognitive science, cognition, psychology, human cognition, psychological, psycholinguistics, psychophysics,
      meta-cognition, human perception, psychophysical]
    hints: [cognitive]
  climate:
    name: Weather, climate and energy
    name_zh: 气象、气候与能源
    description: Forecasting and managing the Earth's systems.
    description_zh: 地球系统的预报与管理。
    cues: [weather, climate, precipitation, data assimilation, ocean, earth system, nowcasting, power grid, wildfire,
      power system, atmospheric]
    related: [ecology, biodiversity, agriculture, seismic]
  quantum:
    name: Quantum machine learning
    name_zh: 量子机器学习
    description: Learning on and for quantum computers.
    description_zh: 在量子计算机上学习，以及服务于量子计算的学习。
    cues: [quantum, qubit, quantum computing, quantum machine learning]
    except: [quantum chemistry]
  finance:
    name: Finance
    name_zh: 金融
    description: Markets, trading and financial documents.
    description_zh: 市场、交易与金融文档。
    cues: [finance, financial, trading, stock market, cryptocurrency]
    hints: [portfolio, stock]
    except: [trading off]
  education:
    name: Education
    name_zh: 教育
    description: Models that teach, grade and follow what students know.
    description_zh: 能教学、评分并追踪学生掌握情况的模型。
    cues: [education, educational, tutoring, knowledge tracing, pedagogical]
  law-and-social-science:
    name: Law and social science
    name_zh: 法律与社会科学
    description: Models in courts, politics and the study of society.
    description_zh: 司法、政治和社会研究中的模型。
    cues: [legal, social science, social media, political]
    hints: [social network]
  engineered-systems:
    name: Chips, networks and cities
    name_zh: 芯片、通信与城市
    description: Designing and running engineered systems.
    description_zh: 工程系统的设计与运行。
    cues: [electronic design automation, EDA, chip design, Verilog, circuit design, analog circuit, RTL, wireless,
      logic synthesis, traffic signal control, urban, telecommunications]
    hints: [transportation, manufacturing]
    except: [optimal transportation]
