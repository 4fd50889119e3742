package org.ibid.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import org.ibid.api.IbidException;
import org.ibid.api.InvalidOptionException;
import org.junit.jupiter.api.Test;

class SparkConnectorTest {
    @Test
    void namesAMasterThatDoesNotAnswer() throws IOException {
        String master;
        try (var closed = new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1"))) {
            master = "spark://127.0.0.1:" + closed.getLocalPort();
        }

        assertThatThrownBy(() -> SparkConnector.startInTime(SparkSettings.of(master)))
                .isInstanceOf(IbidException.class)
                .hasMessageStartingWith("Cannot reach a Spark master at " + master);
    }

    @Test
    void saysHowAMasterIsWritten() {
        assertThatThrownBy(() -> SparkConnector.startInTime(SparkSettings.of("spark://127.0.0.1")))
                .isInstanceOf(InvalidOptionException.class)
                .hasMessageContaining("spark://HOST:PORT");
    }

    @Test
    void aLocalMasterShowsNothingToTheNetwork() {
        assertThat(LocalSpark.context().sc().uiWebUrl().isEmpty()).isTrue();
        assertThat(LocalSpark.context().env().rpcEnv().address().host()).isEqualTo("127.0.0.1");
    }

    @Test
    void theLauncherFetchesTheSparkThatIsTested() {
        assertThat(Path.of("launch/jars.xml"))
                .content()
                .contains("<version>" + LocalSpark.context().version() + "</version>");
    }
}
