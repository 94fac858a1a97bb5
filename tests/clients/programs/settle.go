package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	api "github.com/GIT_USER_ID/GIT_REPO_ID"
)

func settle(banker api.NamedHandInput, player api.PlayerInput) {
	config := api.NewConfiguration()
	config.Servers = api.ServerConfigurations{{URL: os.Args[1]}}
	banker.SetId("kari")
	player.SetId("bo")
	request := api.NewSettleRequest(banker, []api.PlayerInput{player})
	call := api.NewAPIClient(config).MoneyAPI.Settle(context.Background())
	answer, _, err := call.SettleRequest(*request).Execute()

	var refusal *api.GenericOpenAPIError
	if errors.As(err, &refusal) && refusal.Model() != nil {
		problem := refusal.Model().(api.Problem)
		first := problem.Errors[0]
		fmt.Println(problem.Status, first.Code, first.Pointer, first.Facts.GetTotal())
		return
	} else if err != nil {
		panic(err)
	}
	payment := answer.Payments[0]
	line := []any{payment.GetPayerId(), payment.GetPayeeId(), payment.Amount}
	for _, note := range answer.Notes {
		line = append(line, note.Code)
	}
	fmt.Println(line...)
}

func main() {
	eighteen := api.NamedHandInput{Cards: []string{"10H", "8S"}}
	split := []api.PlayedHandInput{
		{Kind: api.PtrString("pontoon")},
		{Cards: []string{"A", "4", "4"}, Buys: []float64{5}},
	}
	settle(eighteen, api.PlayerInput{Stake: 10, Cards: []string{"4", "5", "K"}, Buys: []float64{15}})
	settle(api.NamedHandInput{Total: api.PtrInt32(20)}, api.PlayerInput{Stake: 10, Total: api.PtrInt32(19)})
	settle(eighteen, api.PlayerInput{Stake: 2.5, Hands: split})
	settle(eighteen, api.PlayerInput{Stake: 131072.01, Cards: []string{"K", "9"}})
	settle(eighteen, api.PlayerInput{Stake: 10, Cards: []string{"K", "Q", "J", "10"}})
}
