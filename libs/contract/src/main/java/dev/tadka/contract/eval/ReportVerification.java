package dev.tadka.contract.eval;

import java.util.List;

public record ReportVerification(boolean intact, List<String> damagedFiles) {}
