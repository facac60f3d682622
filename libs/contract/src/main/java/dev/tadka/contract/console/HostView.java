package dev.tadka.contract.console;

import java.util.List;

/** A machine that has run engines. Both figures count from its start, and are as of the last load or stop there. */
public record HostView(String host, int loads, long notGivenBackBytes, List<String> warnings) {}
