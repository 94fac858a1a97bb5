import java.math.BigDecimal;
import java.util.List;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.MoneyApi;
import org.openapitools.client.model.*;

public class Settle {
  static final ApiClient client = new ApiClient();

  static void settle(NamedHandInput banker, PlayerInput player) throws Exception {
    var request = new SettleRequest().banker(banker.id("kari")).addPlayersItem(player);
    try {
      SettleAnswer answer = new MoneyApi(client).settle(request, null, null);
      PaymentAnswer payment = answer.getPayments().get(0);
      System.out.print(payment.getPayerId() + " " + payment.getPayeeId() + " " + payment.getAmount());
      answer.getNotes().forEach(note -> System.out.print(" " + note.getCode()));
      System.out.println();
    } catch (ApiException refusal) {
      Problem problem = client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
      ProblemError error = problem.getErrors().get(0);
      System.out.println(problem.getStatus() + " " + error.getCode() + " " + error.getPointer()
          + " " + error.getFacts().getTotal());
    }
  }

  static PlayerInput staking(String stake) {
    return new PlayerInput().id("bo").stake(new BigDecimal(stake));
  }

  public static void main(String[] arguments) throws Exception {
    client.updateBaseUri(arguments[0]);
    var eighteen = new NamedHandInput().cards(List.of("10H", "8S"));
    var split = List.of(
        new PlayedHandInput().kind(PlayedHandInput.KindEnum.PONTOON),
        new PlayedHandInput().cards(List.of("A", "4", "4")).addBuysItem(new BigDecimal(5)));
    settle(eighteen, staking("10").cards(List.of("4", "5", "K")).addBuysItem(new BigDecimal(15)));
    settle(new NamedHandInput().total(20), staking("10").total(19));
    settle(eighteen, staking("2.5").hands(split));
    settle(eighteen, staking("131072.01").cards(List.of("K", "9")));
    settle(eighteen, staking("10").cards(List.of("K", "Q", "J", "10")));
  }
}
