import java.math.BigDecimal
import org.openapitools.client.apis.MoneyApi
import org.openapitools.client.infrastructure.*
import org.openapitools.client.models.*

fun MoneyApi.report(banker: NamedHandInput, player: PlayerInput) {
    try {
        val answer = settle(SettleRequest(banker, listOf(player)))
        val payment = answer.payments.single()
        val line = listOf(payment.payerId, payment.payeeId, payment.amount) + answer.notes.map { it.code }
        println(line.joinToString(" "))
    } catch (refusal: ClientException) {
        val body = (refusal.response as ClientError<*>).body as String
        val problem = Serializer.gson.fromJson(body, Problem::class.java)
        val error = problem.errors[0]
        println("${problem.status} ${error.code} ${error.pointer} ${error.facts.total}")
    }
}

fun staking(stake: String) = PlayerInput(BigDecimal(stake), id = "bo")

fun main(arguments: Array<String>) {
    val api = MoneyApi(arguments[0])
    val eighteen = NamedHandInput(id = "kari", cards = listOf("10H", "8S"))
    val split = listOf(
        PlayedHandInput(kind = PlayedHandInput.Kind.pontoon),
        PlayedHandInput(cards = listOf("A", "4", "4"), buys = listOf(BigDecimal(5))),
    )
    api.report(eighteen, staking("10").copy(cards = listOf("4", "5", "K"), buys = listOf(BigDecimal(15))))
    api.report(NamedHandInput(id = "kari", total = 20), staking("10").copy(total = 19))
    api.report(eighteen, staking("2.5").copy(hands = split))
    api.report(eighteen, staking("131072.01").copy(cards = listOf("K", "9")))
    api.report(eighteen, staking("10").copy(cards = listOf("K", "Q", "J", "10")))
}
