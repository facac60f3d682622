package dev.tadka.planner;

import static dev.tadka.planner.Plans.assertFigure;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The preset must give back what was published for the DGX Spark build. */
class ReferenceBuildTest {
    private final StoragePlan plan = Plans.with();

    @Test
    void twoNodesNeedNothing() {
        assertThat(plan.verdict()).isEqualTo(new PlanVerdict("nothing", "Storage is not your problem; buy nothing."));
        assertThat(plan.points()).extracting(Point::standing).containsOnly(PointStatus.CLEAR);
    }

    @Test
    void ingestFlipsAtTerabytes() {
        assertThat(plan.point("ingest").flipsAt()).isEqualTo("a corpus of 11.3 TB, cleaned on 88 or more cores");
    }

    @Test
    void theTeacherIsHeldByTheMemoryWall() {
        assertFigure(plan.point("teacherOutput"), "tokenFloor", 0.24);
        assertFigure(plan.point("teacherOutput"), "teacherOutput", 3000);
    }

    @Test
    void aFullSaveTakes59SecondsAloneAnd35WithTwoAndStorageTakesOverAtThree() {
        assertFigure(Plans.with("target.nodes=1").point("writers"), "saveTime", 59);
        assertFigure(plan.point("writers"), "saveTime", 35);
        assertFigure(plan.point("writers"), "restoreTime", 46 / 1.37);
        assertThat(plan.point("writers").flip().value()).isEqualTo(3);
        assertThat(Plans.with("target.nodes=3").point("writers").standing()).isEqualTo(PointStatus.TOLERABLE);
        assertFigure(Plans.with("target.method=lora").point("writers"), "checkpointBytes", 97e6);
    }

    @Test
    void aSlowerSourceThrottlesTheFastLoadersButNotAuto() {
        Point load = plan.point("modelLoad");
        assertFigure(load, "autoLoad", 106);
        assertFigure(load, "fastsafetensorsLoad", 6);
        assertFigure(load, "runaiStreamerLoad", 3);
        // 16.4 GB at the 3 GB/s of one client.
        assertFigure(load, "autoLoadShared", 106);
        assertFigure(load, "fastsafetensorsLoadShared", 6);
        assertFigure(load, "runaiStreamerLoadShared", 5.465);
    }

    @Test
    void nothingInThePresetClaimsToBeMeasured() {
        assertThat(plan.points())
                .flatMap(point -> Stream.concat(point.inputs().stream(), point.figures().stream())
                        .toList())
                .noneMatch(quantity -> ((Quantity) quantity).basis().restsOnMeasurement());
    }
}
