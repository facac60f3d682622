# Everything that a plan can be told. An input takes the first of: the request's value, the run's measurement,
# `preset` (published for the two-node DGX Spark build), `assumed` (a rule of thumb) and `formula`.
# One with none of these is optional. Values must lie between `least` and `most`; Unit has the defaults for both.

target:
  corpusBytes: { label: Corpus size, unit: bytes, preset: 12.8 MiB }
  modelParameters: { label: Model size in parameters, unit: number, formula: baseParameters, least: 1k, most: 100T }
  gpus: { label: GPUs, unit: count, preset: 2 }
  nodes: { label: Nodes, unit: count, preset: 2 }
  requestsPerSecond: { label: Requests a second, unit: number, assumed: 1, least: 0, most: 1B }
  retentionDays: { label: Days that the audit log is kept, unit: number, assumed: 30, least: 0, most: 36500 }
  failuresPerNodeYear: { label: Failures of one node in a year, unit: number, assumed: 2, least: 0.001, most: 10k }
  tolerance: { label: GPU time that storage may waste, unit: share, assumed: 5%, least: 0.01% }
  ingestWindow: { label: Time allowed for ingest, unit: seconds, assumed: 8 h }
  checkpointEvery: { label: A fixed time between checkpoints, unit: seconds }
  checkpointsKept: { label: Checkpoints kept, unit: count, assumed: 3 }
  loadsPerDay: { label: Model loads a day on each node, unit: number, assumed: 4, least: 0, most: 100k }
  newModelsPerDay: { label: Times a day that each node fetches new weights, unit: number, assumed: 0.1429, least: 0, most: 100k }
  contextTokens: { label: Tokens in one request, unit: count, assumed: 2048 }
  prefixLife: { label: Time that a prompt should stay cached, unit: seconds, assumed: 5 min }
  serviceYears: { label: Years that hardware must last, unit: number, assumed: 5, least: 0.1, most: 50 }
  readPerGpu: { label: Read rate that each GPU is promised, unit: bytes_per_second, assumed: 0, least: 0 }
  # A batch of 32 rows of 2.5 KB in 5.7 s, on two GPUs. Images and video need a hundred thousand times that.
  trainingRead: { label: Training data that one GPU reads now, unit: bytes_per_second, preset: 7 KB/s }
  gpuIdleForData: { label: Time that GPUs now wait for that data, unit: share, assumed: 0, most: 99% }
  iopsPerGpu: { label: Small reads a second that each GPU needs, unit: number, assumed: 0, least: 0 }
  latencyP99: { label: "The longest that a small read may take, at p99", unit: seconds, least: 0.000001 }
  nodesPerRack: { label: Nodes in a rack, unit: count, assumed: 8 }
  sparePorts: { label: Switch ports kept spare, unit: share, assumed: 20% }
  worthAQuote: { label: GPU hours a month worth asking a price for, unit: number, assumed: 730, least: 0 }

baseline:
  # What two clients read, which may owe something to caches.
  storageRead: { label: The file system's read ceiling, unit: bytes_per_second, preset: 9.32 GB/s }
  storageWrite: { label: The file system's write ceiling, unit: bytes_per_second, preset: 1.35 GB/s }
  storageCapacity: { label: The file system's capacity, unit: bytes, assumed: 4 TB }
  clientRead: { label: One node's read rate from it, unit: bytes_per_second, preset: 3 GB/s }
  storageIops: { label: Its small reads a second, unit: number, assumed: 100k, least: 1 }
  storageLatency: { label: "A small read from it, at p99", unit: seconds, assumed: 2 ms, least: 0.000001 }
  databaseCapacity: { label: "The database's volume, which holds the audit log", unit: bytes, assumed: 20 GiB }
  # Two nodes restored at 1.37 GB/s, with the disks 20% busy.
  restoreRate: { label: One node's restore rate, unit: bytes_per_second, preset: 685 MB/s }
  oneWriter: { label: One node's checkpoint write rate, unit: bytes_per_second, preset: 0.78 GB/s }
  # Two writers reached 1.32 GB/s: (1.32 - 0.78) / 0.78.
  writerGain: { label: "What a further writer adds, as a share of the first", unit: share, preset: 0.6923, least: 1% }
  # The preset's is what the link delivered. One that is given is taken as the rate on its label.
  linkRate: { label: One network link, unit: link_rate, preset: 109 Gb/s }
  linksPresent: { label: Such links that each node has, unit: number, assumed: 1, least: 0, most: 64 }
  coresPerNode: { label: Cores in a node, unit: count, preset: 20 }
  nodeMemory: { label: Memory in a node, unit: bytes, preset: 121 GiB }
  gpuMemory: { label: Memory that an engine may use on one GPU, unit: bytes, assumed: 109 GiB }
  memoryBandwidth: { label: Memory bandwidth, unit: bytes_per_second, preset: 273 GB/s }
  gpuFlops: { label: Operations a second that one GPU sustains, unit: number, assumed: 50T, least: 1M, most: 1e18 }
  snapshotRate: { label: One GPU's copy rate into host memory, unit: bytes_per_second, assumed: 10 GB/s }

  # Each pass over 12.8 MiB took under a second, so this is a lower bound.
  cleaningRate: { label: One core's rate in one ingest pass, unit: bytes_per_second, preset: 12.8 MiB/s }
  ingestPasses: { label: Ingest passes, unit: count, preset: 3 }
  ingestCores: { label: Cores that clean, unit: count, formula: nodes * coresPerNode }
  teacherWeights: { label: The teacher's weights, unit: bytes, preset: 65.5 GB }
  teacherRowsPerSecond: { label: Rows a second from one teacher node, unit: number, preset: 0.6 }
  # 3 KB/s from two nodes at 0.6 rows a second each.
  rowBytes: { label: One dataset row, unit: bytes, preset: 2.5 KB }

  baseParameters: { label: Parameters of the measured student, unit: number, preset: 8.19B, least: 1k, most: 100T }
  baseWeights: { label: Weights of the measured student, unit: bytes, preset: 15.27 GiB }
  weights: { label: The model's weights, unit: bytes, formula: baseWeights * modelParameters / baseParameters }
  adapterSave: { label: One LoRA checkpoint of the measured student, unit: bytes, preset: 97 MB }
  # 46 GB for 8.19 billion parameters.
  fullSavePerParameter: { label: Bytes a parameter in a full checkpoint, unit: number, preset: 5.6166, most: 100 }
  fullSave: { label: One full checkpoint of the measured student, unit: bytes, formula: baseParameters * fullSavePerParameter }

  # 15.27 GiB in 106, 6 and 3 seconds.
  autoRate: { label: The auto loader's rate, unit: bytes_per_second, preset: 154.7 MB/s }
  fastsafetensorsRate: { label: The fastsafetensors loader's rate, unit: bytes_per_second, preset: 2.733 GB/s }
  runaiStreamerRate: { label: The runai_streamer loader's rate, unit: bytes_per_second, preset: 5.465 GB/s }
  loaderRate: { label: The rate of the loader in use, unit: bytes_per_second, formula: runaiStreamerRate }
  trainingSupply: { label: Training data that each GPU can be given, unit: bytes_per_second, formula: "min(storageRead, nodes * clientRead) / gpus" }
  modelSource: { label: Read rate of the place that holds the weights, unit: bytes_per_second, formula: driveRead }

  # Qwen3-8B keeps 36 layers x 8 heads x 128 x 2 x 2 bytes. With grouped-query attention that grows with depth
  # alone, and depth grows roughly as the cube root of size.
  kvPerToken: { label: KV cache for one token, unit: bytes, formula: 147456 * cbrt(modelParameters / 8.19e9) }
  prefixReuse: { label: Share of prompt tokens seen before, unit: share, preset: 83% }
  spillRead: { label: Read rate for spilled KV cache in all, unit: bytes_per_second, formula: nodes * driveRead }
  spillRoom: { label: Room for spilled KV cache, unit: bytes, formula: nodes * driveCapacity }
  auditedPerSecond: { label: Audit records a second, unit: number, formula: requestsPerSecond, least: 0, most: 1B }
  auditRecord: { label: One audit record, unit: bytes, assumed: 4 KB }

  driveRead: { label: A node's own drive's read rate, unit: bytes_per_second, preset: 10 GB/s }
  driveCapacity: { label: That drive's capacity, unit: bytes, assumed: 4 TB }
  driveUnitsWritten: { label: "SMART: data units written", unit: number, assumed: 0, least: 0 }
  drivePercentUsed: { label: "SMART: percentage used", unit: number, assumed: 0, least: 0, most: 255 }
  drivePowerOnHours: { label: "SMART: power-on hours", unit: number, assumed: 0, least: 0, most: 1M }
  driveRating: { label: Bytes that the drive is rated to write, unit: bytes, formula: 600 * driveCapacity }

# Tuning buys nothing. It keeps weights and training data on each node's own drive, and puts more writes in flight.
tiers.tuned:
  writerFactor: { label: "What more writes in flight give one node, in times", unit: number, assumed: 1.69, least: 1, most: 1k }
  ceilingFactor: { label: "What better settings give the ceilings, in times", unit: number, assumed: 1, least: 1, most: 1k }
  stopHours: { label: Hours that all GPUs stand still for it, unit: number, assumed: 4, least: 0, most: 10k }

# A tier is bought in units: a drive, an enclosure, a server, or a provisioned terabyte. Replace these with a quote.
# A purchase does not make one node write faster, so `writerRate` is today's until a vendor has shown better.
tiers.localNvme:
  unitIops: { label: Small reads a second of one drive, unit: number, assumed: 1M, least: 1 }
  latency: { label: "A small read, at p99", unit: seconds, assumed: 0.2 ms, least: 0.000001 }
  unitWatts: { label: Watts that one drive draws, unit: number, assumed: 15, least: 0 }
  unitRead: { label: One drive's read rate, unit: bytes_per_second, preset: 10 GB/s }
  unitWrite: { label: One drive's sustained write rate, unit: bytes_per_second, preset: 2 GB/s }
  unitCapacity: { label: One drive's capacity, unit: bytes, assumed: 4 TB }
  writerRate: { label: One node's checkpoint write rate, unit: bytes_per_second, formula: oneWriter }
  slots: { label: Drive slots in a node, unit: count, assumed: 4 }
  copies: { label: "Copies of everything, so that a node may fail", unit: count, assumed: 2 }
tiers.nvmeRoce:
  unitIops: { label: Small reads a second of one enclosure, unit: number, assumed: 4M, least: 1 }
  latency: { label: "A small read, at p99", unit: seconds, assumed: 0.3 ms, least: 0.000001 }
  unitWatts: { label: Watts that one enclosure draws, unit: number, assumed: 1200, least: 0 }
  unitRead: { label: One enclosure's read rate, unit: bytes_per_second, assumed: 40 GB/s }
  unitWrite: { label: One enclosure's write rate, unit: bytes_per_second, assumed: 20 GB/s }
  unitCapacity: { label: One enclosure's usable capacity, unit: bytes, assumed: 100 TB }
  writerRate: { label: One node's checkpoint write rate, unit: bytes_per_second, formula: oneWriter }
  linkYield: { label: Share of a link that carries data, unit: share, assumed: 90%, least: 1% }
tiers.nvmeTcp:
  unitIops: { label: Small reads a second of one enclosure, unit: number, assumed: 2M, least: 1 }
  latency: { label: "A small read, at p99", unit: seconds, assumed: 0.6 ms, least: 0.000001 }
  unitWatts: { label: Watts that one enclosure draws, unit: number, assumed: 1200, least: 0 }
  unitRead: { label: One enclosure's read rate, unit: bytes_per_second, assumed: 30 GB/s }
  unitWrite: { label: One enclosure's write rate, unit: bytes_per_second, assumed: 15 GB/s }
  unitCapacity: { label: One enclosure's usable capacity, unit: bytes, assumed: 100 TB }
  writerRate: { label: One node's checkpoint write rate, unit: bytes_per_second, formula: oneWriter }
  linkYield: { label: Share of a link that carries data, unit: share, assumed: 70%, least: 1% }
tiers.parallel:
  unitIops: { label: Small reads a second of one server, unit: number, assumed: 300k, least: 1 }
  latency: { label: "A small read, at p99", unit: seconds, assumed: 2 ms, least: 0.000001 }
  unitWatts: { label: Watts that one server draws, unit: number, assumed: 900, least: 0 }
  unitRead: { label: One server's read rate, unit: bytes_per_second, assumed: 10 GB/s }
  unitWrite: { label: One server's write rate, unit: bytes_per_second, assumed: 6 GB/s }
  unitCapacity: { label: One server's usable capacity, unit: bytes, assumed: 100 TB }
  writerRate: { label: One node's checkpoint write rate, unit: bytes_per_second, formula: oneWriter }
  linkYield: { label: Share of a link that carries data, unit: share, assumed: 80%, least: 1% }
tiers.cloud:
  unitIops: { label: Small reads a second of one provisioned unit, unit: number, assumed: 16k, least: 1 }
  latency: { label: "A small read, at p99", unit: seconds, assumed: 10 ms, least: 0.000001 }
  unitWatts: { label: Watts that one provisioned unit draws, unit: number, assumed: 0, least: 0 }
  unitRead: { label: Read rate of one provisioned unit, unit: bytes_per_second, assumed: 250 MB/s }
  unitWrite: { label: Write rate of one provisioned unit, unit: bytes_per_second, assumed: 250 MB/s }
  unitCapacity: { label: One provisioned unit, unit: bytes, assumed: 1 TB }
  writerRate: { label: One node's checkpoint write rate, unit: bytes_per_second, formula: "min(oneWriter, 500000000)" }
  linkYield: { label: Share of a link that carries data, unit: share, assumed: 50%, least: 1% }

# In any one currency. No price is made up: a cost appears only when its price is given.
prices:
  gpuHour: { label: One GPU for an hour, unit: money, least: 0.000001 }
  localNvmePerTb: { label: "Local NVMe, to buy a TB", unit: money }
  nvmeRocePerTb: { label: "NVMe-oF over RoCE, to buy a TB", unit: money }
  nvmeTcpPerTb: { label: "NVMe-oF over TCP, to buy a TB", unit: money }
  parallelPerTb: { label: "Parallel file system, to buy a TB", unit: money }
  cloudPerTbMonth: { label: "Cloud storage, a TB for a month", unit: money }
  cloudEgressPerTb: { label: "Cloud storage, to read a TB out", unit: money, assumed: 0 }
  link: { label: "One link: adapter port, cable and switch port", unit: money, assumed: 0 }
  kilowattHour: { label: "Power and cooling, a kWh", unit: money, assumed: 0 }
  licencePerTbYear: { label: "Licences and support, a TB for a year", unit: money, assumed: 0 }
  managementPerMonth: { label: "Running one more storage system, a month", unit: money, assumed: 0 }
