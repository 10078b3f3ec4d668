# What the generated lists lack: given names from more of the world, and surnames that news uses alone.
GIVEN_NAME:
  - Barack | Hillary | Bernie | Mitt | Bill | Joe | Mike | Jeff | Ted | Rex | Kamala | Elon | Boris | Vladimir | Volodymyr | Sergei
  - Dmitry | Dmitri | Alexei | Mikhail | Viktor | Petro | Yulia | Recep | Bashar | Hosni | Muammar | Saddam | Osama | Yasser | Ehud
  - Narendra | Shinzo | Jair | Dilma | Evo | Fidel | Angela | Gerhard | Helmut | Silvio | Romano | Beppe | Pino | Alexis

SURNAME:
  - Obama | Trump | Biden | Clinton | Reagan | Romney | McCain | Pelosi | Putin | Poutine | Medvedev | Zelensky | Stalin | Lenin
  - Hitler | Mussolini | Churchill | Thatcher | Blair | Merkel | Scholz | Macron | Sarkozy | Chirac | Berlusconi | Renzi | Draghi
  - Prodi | Salvini | Aznar | Rajoy | Zapatero | Bolsonaro | Lula | Rousseff | Temer | Maduro | Chávez | Pinochet | Erdo(g|ğ)an
  - Assad | Mubarak | Netanyahu | Arafat | Khamenei | Modi | Gandhi | Mandela | Mugabe | Orbán | Tsipras | Juncker | Guterres
