package dev.tadka.planner;

import static dev.tadka.planner.QuantityUnit.BYTES;
import static dev.tadka.planner.QuantityUnit.BYTES_PER_SECOND;
import static dev.tadka.planner.QuantityUnit.COUNT;
import static dev.tadka.planner.QuantityUnit.SECONDS;

/** Making the data: ingest against the file system's ceiling, and the teacher's output. */
final class DataPoints {
    private static final Point.Subject INGEST = new Point.Subject("ingest", "ingest", "Ingest against the file system");
    private static final Point.Subject OUTPUT = new Point.Subject("teacherOutput", "generate", "The teacher's output");

    private DataPoints() {}

    /** Each pass reads the corpus and writes as much again, while the cores clean it. */
    static Point ingest(QuantityTable sheet) {
        sheet.let(
                "passRate",
                "A pass's rate when storage alone limits it",
                BYTES_PER_SECOND,
                "1 / (1 / storageRead + 1 / storageWrite)");
        sheet.let("ingestStorageTime", "Time that storage needs", SECONDS, "ingestPasses * corpusBytes / passRate");
        sheet.let(
                "ingestCleaningTime",
                "Time that the cores need",
                SECONDS,
                "ingestPasses * corpusBytes / (ingestCores * cleaningRate)");
        sheet.let("flipCores", "Cores that outrun storage", COUNT, "ceil(passRate / cleaningRate)");
        Quantity flip = sheet.let(
                "flipCorpus",
                "Corpus that storage cannot move in the time allowed",
                BYTES,
                "ingestWindow * passRate / ingestPasses");

        PointStatus standing = PointStatus.of(
                sheet.holds("ingestStorageTime > ingestCleaningTime"), sheet.holds("corpusBytes > flipCorpus"));
        String finding = switch (standing) {
            case CLEAR ->
                "Cleaning {corpusBytes} takes {ingestCleaningTime}, and storage needs {ingestStorageTime} of that."
                        + (sheet.holds("ingestCleaningTime > ingestWindow")
                                ? " To finish in {ingestWindow}, add cores first."
                                : "");
            case TOLERABLE ->
                "Storage sets the pace, but moves {corpusBytes} in {ingestStorageTime}, within the {ingestWindow} allowed.";
            case PROBLEM, BLOCKED ->
                "Storage needs {ingestStorageTime} for {corpusBytes}, and {ingestWindow} is allowed.";
        };
        return INGEST.found(
                sheet,
                standing,
                "corpusBytes / flipCorpus",
                flip,
                "a corpus of {flipCorpus}, cleaned on {flipCores} or more cores",
                finding);
    }

    static Point teacherOutput(QuantityTable sheet) {
        sheet.let("tokenFloor", "Least time for a token: the memory wall", SECONDS, "teacherWeights / memoryBandwidth");
        sheet.let("teacherOutput", "All teachers' output", BYTES_PER_SECOND, "nodes * teacherRowsPerSecond * rowBytes");
        Quantity flip = sheet.let(
                "flipTeachers",
                "Teacher nodes that fill the ceiling",
                COUNT,
                "ceil(storageWrite / (teacherRowsPerSecond * rowBytes))");

        boolean full = sheet.holds("teacherOutput > storageWrite");
        return OUTPUT.found(
                sheet,
                PointStatus.of(full, full),
                "teacherOutput / storageWrite",
                flip,
                sheet.holds("flipTeachers > 100000")
                        ? "never, at any number of teachers that could be had"
                        : "{flipTeachers} teacher nodes",
                "The teachers write {teacherOutput} against a ceiling of {storageWrite}. Memory bandwidth holds a token to {tokenFloor} at best.");
    }
}
