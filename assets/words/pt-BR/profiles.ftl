who-is-playing = Quem vai jogar?

profile-new = Qual é o seu nome?
profile-start = Sou eu
profile-protect = Criar senha

register-undrawable =
    { $count ->
        [one] O Hunch não sabe desenhar a letra { $places } deste nome e mostra ? no lugar. A sua cor e a sua carinha vão mostrar que é você.
       *[other] O Hunch não sabe desenhar as letras { $places } deste nome e mostra ? no lugar. A sua cor e a sua carinha vão mostrar que é você.
    }
profile-password = Senha
sign-in = Entrar
profile-name-or-email = Nome ou e-mail
sign-in-make = Criar perfil
register = Cadastrar
profile-name = Nome
profile-email = E-mail
sign-in-guest = Jogar sem perfil
profiles-are-local = Os perfis ficam neste aparelho. Nada é enviado.

take-over-no = Começar do zero
take-over-yes = Sim, era eu
take-over = Era você jogando como visitante?
take-over-line = Então você pode ficar com aqueles jogos, as estrelas e a sequência.

profile-switch = Trocar perfil
delete-password = Para apagar, digite a senha dele.
profile-delete = Apagar perfil
sign-out = Sair
profile = Seu perfil
delete = Apagar
delete-question = Apagar o perfil de { $name }?
delete-warning = As estatísticas, os pontos e os jogos salvos dele somem para sempre.
