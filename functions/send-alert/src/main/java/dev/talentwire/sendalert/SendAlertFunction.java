package dev.talentwire.sendalert;

import com.google.cloud.functions.HttpFunction;
import com.google.cloud.functions.HttpRequest;
import com.google.cloud.functions.HttpResponse;
import dev.talentwire.alerts.Courier;
import dev.talentwire.alerts.Lease;
import dev.talentwire.alerts.ResumeAlert;
import dev.talentwire.alerts.SavedSearch;
import dev.talentwire.mail.Mailer;
import dev.talentwire.postgres.Database;
import dev.talentwire.pubsub.Message;
import dev.talentwire.pubsub.Topics;
import dev.talentwire.runtime.Push;
import dev.talentwire.runtime.Routes;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.util.Map;

/** One search, one mail. A search with nothing new is handed to widen-search. */
public final class SendAlertFunction implements HttpFunction {
  private final Database database;
  private final Courier<SavedSearch> courier;
  private final Topics topics;
  private final Routes routes;

  /** Called once per instance by the framework. */
  public SendAlertFunction() {
    this(Settings.fromEnvironment());
  }

  private SendAlertFunction(Settings settings) {
    this(settings, Database.forAlerts(settings), new Mailer(settings), new Topics(settings));
  }

  SendAlertFunction(Settings settings, Database database, Mailer mailer, Topics topics) {
    this.database = database;
    this.courier = new Courier<>(settings, database, mailer, new ResumeAlert(settings));
    this.topics = topics;
    this.routes = Push.routes(settings, this::send);
  }

  @Override
  public void service(HttpRequest request, HttpResponse response) throws IOException {
    routes.serve(request, response);
  }

  private void send(Push push) {
    long deliveryId = Courier.deliveryId(push);
    if (courier.deliver(deliveryId, Lease.Stage.MATCHING)) {
      return;
    }
    // The row decides, so if the publish fails, the redelivered message publishes again.
    if (database.call(
        sql ->
            sql.statement("SELECT FROM deliveries WHERE id = :deliveryId AND state = 'widening'")
                .bind("deliveryId", deliveryId)
                .exists())) {
      topics.publish(new Message("alerts-empty", push.data(), Map.of()));
    }
  }
}
