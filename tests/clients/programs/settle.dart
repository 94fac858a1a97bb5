// The generated models write and read every body. They are sent with dart:io, in place of the
// generated ApiClient, so that this needs no package from pub.

// @dart=2.18
library openapi.api;

import 'dart:convert';
import 'dart:io';

// The generated models' parts go here.

T? mapValueOfType<T>(dynamic map, String key) => map[key] is T ? map[key] as T : null;
dynamic _deepEquality; // only the models' == uses it

Future<void> settle(String url, NamedHandInput banker, PlayerInput player) async {
  final client = HttpClient();
  final request = await client.postUrl(Uri.parse('$url/settle'));
  final sent = utf8.encode(jsonEncode(SettleRequest(banker: banker, players: [player])));
  final response = await (request..contentLength = sent.length..add(sent)).close();
  final body = jsonDecode(await utf8.decodeStream(response));
  client.close();
  if (response.statusCode != 200) {
    final problem = Problem.fromJson(body)!;
    final error = problem.errors[0];
    return print('${problem.status} ${error.code} ${error.pointer} ${error.facts.total}');
  }
  final answer = SettleAnswer.fromJson(body)!;
  final payment = answer.payments.single;
  final codes = answer.notes.map((note) => note.code);
  print([payment.payerId, payment.payeeId, payment.amount, ...codes].join(' '));
}

Future<void> main(List<String> arguments) async {
  final url = arguments[0];
  final eighteen = NamedHandInput(id: 'kari', cards: ['10H', '8S']);
  final split = [
    PlayedHandInput(kind: PlayedHandInputKindEnum.pontoon),
    PlayedHandInput(cards: ['A', '4', '4'], buys: [5]),
  ];
  await settle(url, eighteen, PlayerInput(id: 'bo', stake: 10, cards: ['4', '5', 'K'], buys: [15]));
  await settle(url, NamedHandInput(id: 'kari', total: 20), PlayerInput(id: 'bo', stake: 10, total: 19));
  await settle(url, eighteen, PlayerInput(id: 'bo', stake: 2.5, hands: split));
  await settle(url, eighteen, PlayerInput(id: 'bo', stake: 131072.01, cards: ['K', '9']));
  await settle(url, eighteen, PlayerInput(id: 'bo', stake: 10, cards: ['K', 'Q', 'J', '10']));
}
