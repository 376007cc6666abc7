# All that tt says to players, in French. A name from the game file gets no article, since tt does not know its gender.
look:
  phrases:
    common:
      language: fr
      comma: ", "
      and: " et "
      or: " ou "
      yes: oui
      no: non
      none: aucun
      nobody: personne
      nothing: rien
      more: $count de plus
      shared: $thing
      a: 1 $thing
      an: 1 $thing
      amount: $count $unit
      owned: $thing de $owner
      cell: $board $cell
      labelledCell: $column (rang $row)
      cardIn: $card ($place)
      bank: la banque
      hiddenCard: une carte cachée
      cards: [$count carte, $count cartes]
      tiles: ["$count tuile", "$count tuiles"]
      pieces: ["$count pièce", "$count pièces"]
      copies: $count × $card
      dice: [$count dé, $count dés]
      showing: $dice ($faces)
    log:
      title: Journal
      empty: Il ne s’est encore rien passé.
      showAll: Voir tout le journal
      setUp: La partie est mise en place
      turn: "Tour $turn : $who"
      caused: "$cause : $sentence"
      twice: $sentence, deux fois
      times: $sentence, $count fois
      repeated: $sentence × $count
      theCard: $card
      something: quelque chose
      hasChosen: $who a choisi
      passes: $who passe
      noResponse: Personne ne réagit
      acts: $who choisit « $action »
      does: $who $verb
      doesTo: $who $verb $what
      doesOn: $who $verb $what sur $target
      doesLinked: $who $verb $what $link $target
      doesFromTo: $who $verb de $from à $to
      linked: $link $target
      withPicks: "$sentence : $picks"
      named: $name $pick
      picks: $who choisit $picks
      picksAs: $who choisit $picks comme $choice
      says: $who dit $answer
      answers: $question $who dit $answer
      draws: $who pioche $cards
      drawsFrom: $who pioche $cards ($from)
      takes: $who prend $cards
      takesFrom: $who prend $cards ($from)
      gives: $who donne $cards à $to
      plays: $who joue $cards
      playsOn: $who joue $cards en $to
      shows: $who montre $cards
      discards: $who défausse $cards
      returns: $who rend $cards ($to)
      putsIn: $who dépose $cards ($to)
      places: $who pose $cards en $places
      moves: $who déplace $cards de $from à $to
      captures: $who capture $cards en $places
      put: On pose $cards en $places
      added: On ajoute $cards ($places)
      removed: On retire $cards ($places)
      goes: On déplace $cards ($from → $to)
      goTo: On déplace $cards (→ $to)
      gathered: On rassemble $count cartes ($to)
      shuffled: "On mélange : $place"
      shown: On montre $cards ($place)
      turnedUp: On retourne $cards ($place)
      turnedDown: On cache $card ($place)
      rolls: $who obtient $dice
      rollsPair: $who obtient $first + $second = $total
      rollsInSecret: $who lance les dés en secret
      pays: $Payer paie $amount à $payee
      collects: $Payee reçoit $amount de $payer
      cannotPay: $Payer n’a rien pour payer $payee
      gains: $who gagne $amount, et en a $now
      loses: $who perd $amount, et en a $now
      spends: $who dépense $amount, et en a $now
      valueOf: $name ($holder)
      isNow: "$Value : $now"
      isEmpty: "$Value : plus rien"
      rises: "$Value : $now (+$change)"
      falls: "$Value : $now (−$change)"
      changes: "$Value : $changes"
      flagOn: $Holder est maintenant $name
      flagOff: $Holder n’est plus $name
      belongs: $Card appartient maintenant à $owner
      allBelong: Les pièces en $places appartiennent maintenant à $owner
      isOut: $who est hors jeu
      isBackIn: $who revient en jeu
      reverses: Le jeu change de sens
      rulesChanged: Les règles ont changé.
      movesChanged: "Les règles ont changé, et les derniers coups avec elles :"
      wins: [$who gagne, $who gagnent]
      tie: $who sont à égalité
      drawn: La partie est nulle
      defeat: La partie est perdue
      unfinished: La partie a atteint sa limite, et reste inachevée
      withScore: $sentence. $score
      allTurnedDown: "$count cartes sont retournées face cachée : $place"
    brief:
      turn: Tour $turn
      round: Manche $turn
      repeated: $sentence (×$count)
      cards: [$count carte, $count cartes]
      copies: $thing×$count
      move: $cards → $to
      moveFrom: $cards de $from → $to
      step: $cards $from → $to
      value: $thing $value
      counts: $changes $name
      state: "$things : $state"
      states: "$name : $states"
      not: plus $name
    ending:
      youWin: Victoire !
      youLose: Vous perdez
      allWin: Tout le monde gagne !
      winner: [$who gagne !, $who gagnent !]
      whoWins: [$who gagne., $who gagnent.]
      tie: Égalité
      shared: $who se partagent la victoire.
      nobodyWins: Personne ne gagne.
      defeat: Défaite
      allLose: Tout le monde perd ensemble.
      unfinished: Inachevée
      cutOff: La partie s’est arrêtée avant la fin.
      score: Le score est de $score.
      scores: "Scores : $scores."
      scoreOf: $score pour $who
    prompt:
      chooseMove: Choisissez un coup
      choose: Choisissez $what
      chooseFor: "$Action : choisissez $what"
      type: Tapez $what
      react: Réagir à « $event » ?
      whatTo: quoi $verb
      where: où
      whereFrom: le départ
      whereTo: l’arrivée
      cardOrPlayer: [une carte ou un joueur, des cartes ou des joueurs]
      card: [une carte, des cartes]
      player: [un joueur, des joueurs]
      number: [un nombre, des nombres]
      option: [une option, des options]
      pass: passer
      done: terminé
      linked: $verb $link $target
      labelAt: $card ($place)
      labelNumbered: $card ($place, nº $number)
      hiddenAt: la carte nº $number ($place)
      topOf: la carte du dessus ($place)
    refusal:
      gameOver: La partie est finie.
      paused: La partie attend qu’on appuie sur une touche.
      noSeat: Il n’y a pas de place $seat.
      notYourMove: "Ce n’est pas à $who de jouer : on attend $waiting."
      noRace: Aucune course n’est en cours.
      illegal: Ce coup n’est pas permis.
      sayMove: Indiquez un coup.
      sayWhich: Cela peut vouloir dire $options. Précisez.
      needsMore: [Ce coup n’est pas terminé., "Ce coup n’est pas terminé : choisissez-en encore $count."]
      tooMuch: Le coup est terminé avant « $rest ».
      cannot: Vous ne pouvez pas $verb maintenant.
      notAllowed: « $Action » n’est pas permis maintenant.
      mayNotPass: Vous ne pouvez pas passer ici.
      notAMove: « $word » n’est pas un coup ici.
      notAPick: Vous ne pouvez pas choisir $word ici.
      tooLong: "C’est trop long : tapez au plus $most caractères."
      typeSomething: Tapez quelque chose.
      choose: $refusal Choisissez $options.
      notBetween: $word n’est pas un nombre entier de $least à $most.
    free:
      move: déplacer
      moveHelp: Déplacer un objet
      moveWhat: Déplacer quoi ?
      moveWhere: Le déplacer où ?
      flip: retourner
      flipHelp: Retourner un objet
      flipWhat: Retourner quoi ?
      roll: lancer
      rollHelp: Lancer un dé
      rollWhat: Lancer quel dé ?
      turn: tourner
      turnHelp: Tourner une tuile d’un quart vers la droite
      turnWhat: Tourner quelle tuile ?
      count: compter
      countHelp: Changer un nombre sur un objet
      tally: pointer
      tallyHelp: Changer un nombre sur une zone ou une case
      score: marquer
      scoreHelp: Changer une de vos valeurs, ou une valeur commune
      countOnWhat: Compter sur quoi ?
      countWhere: Compter où ?
      countWhat: Compter quoi ?
      countBy: De combien ?
      draw: piocher
      drawHelp: Prendre des objets sur le dessus d’une zone
      drawFrom: Piocher où ?
      drawCount: En piocher combien ?
      drawWhere: Les mettre où ?
      deal: distribuer
      dealHelp: Distribuer à chacun des objets du dessus d’une zone
      dealFrom: Distribuer depuis où ?
      dealCount: En distribuer combien ?
      dealWhere: Dans quelle zone de chacun ?
      shuffle: mélanger
      shuffleHelp: Mélanger une zone
      shuffleWhat: Mélanger quoi ?
      add: ajouter
      addHelp: Ajouter un objet
      addWhere: Ajouter où ?
      addWhat: Ajouter quoi ?
      remove: retirer
      removeHelp: Retirer un objet du jeu
      removeWhat: Retirer quoi ?
      put: poser
      putHelp: Poser des objets dans une zone, ou en un point d’une surface
      putAcross: À quelle distance à droite du centre ? Une carte fait 100 de large.
      putDown: À quelle distance sous le centre ?
      withWhat: Autre chose avec ?
      lay: poser face cachée
      layHelp: Poser des objets face cachée, sans les montrer
      layWhat: Poser quoi face cachée ?
      layWhere: Le poser où ?
      capture: prendre
      captureHelp: Déplacer une pièce sur une case, et retirer ce qui s’y trouve
      captureWith: Prendre avec quoi ?
      captureWhere: Prendre où ?
      overturn: retourner
      overturnHelp: Retourner plusieurs objets, ou une pile entière
      rotate: incliner
      rotateHelp: Incliner des objets, ou les redresser
      rotateWhat: Incliner quoi ?
      peek: regarder
      peekHelp: Regarder un objet caché. Les autres en sont avertis
      peekWhat: Regarder quoi ?
      show: montrer
      showHelp: Montrer des objets à un seul joueur
      showWhat: Montrer quoi ?
      showWhom: Le montrer à qui ?
      mark: marqueurs
      markHelp: Mettre des marqueurs sur un objet, ou en retirer
      markWhat: Mettre des marqueurs sur quoi ?
      markBy: Combien ? Un nombre négatif en retire.
      arrange: ranger
      arrangeHelp: Changer la place d’un objet dans sa main ou sa rangée
      arrangeWhat: Ranger quoi ?
      arrangeWhere: À quelle position ?
      search: fouiller
      searchHelp: Fouiller une pile, et y prendre ce que vous voulez. Les autres en sont avertis
      searchWhat: Fouiller quoi ?
      close: ne plus regarder
      closeHelp: Cesser de voir ce que vous avez fouillé ou regardé
      closeWhat: Ne plus regarder quoi ?
      mix: mélanger
      mixHelp: Mélanger une pile sur une surface, ou certains objets qui s’y trouvent
      cut: couper
      cutHelp: Couper une pile au hasard
      cutWhat: Couper quoi ?
      share: distribuer
      shareHelp: Distribuer à chacun des objets d’une pile posée sur une surface
      recall: rassembler
      recallHelp: Ramener tout ce qui a commencé dans une zone, même depuis les mains. Une pile cachée est ensuite mélangée
      recallWhere: Rassembler où ?
      throw: lancer un dé
      throwHelp: Lancer un dé à autant de faces que vous voulez
      throwWhat: Combien de faces a le dé ?
      needsOpen: Ce n’est possible qu’avec un objet exposé et à votre portée.
      needsPile: Ce n’est possible qu’avec une pile sur une surface. Pour une zone, tapez deal ou shuffle.
      drew: "$who pioche $count : $place"
      dealt: $who distribue $count à chacun
      several: $count objets
      slid: $who déplace $things
      overturned: $who retourne $things
      rotated: $who incline $things
      straightened: $who redresse $things
      peeked: $who regarde $things ($place)
      shown: $who montre $things à $player
      marked: $who met à $total les marqueurs sur $things
      searched: $who fouille $things ($place)
      didMix: $who mélange $things
      didCut: $who coupe $things
      recalled: "$who rassemble tout : $place"
      thrown: $who obtient $face sur un d$sides
    session:
      notYourSeat: Ce n’est pas votre place.
      notOver: Cette partie n’est pas finie.
      tooLong: Cette partie a trop duré pour continuer.
      movedOn: "Trop tard : la partie a avancé."
      timeUp: "Trop tard : le temps était écoulé."
      beaten: "Trop tard : quelqu’un a été plus rapide."
      matchOver: "Trop tard : cette partie est finie."
      calledAlready: Votre annonce est déjà faite.
      nothingToUndo: Il n’y a aucun coup à reprendre.
      standsBeforeRules: Les coups joués avant le changement de règles restent joués.
      standsWithSecrets: On ne reprend pas un coup quand les joueurs ont des secrets.
      standsByChance: Ce coup reste joué, car le hasard est intervenu depuis.
      standsByOther: Ce coup reste joué, car quelqu’un a joué depuis.
      standsByCard: Ce coup reste joué, car une carte cachée a été vue depuis.
      standsByDice: Ce coup reste joué, car vous avez vu les dés.
      standsByNews: Ce coup reste joué, car il vous a appris un secret.
      newLook: La table a sa nouvelle apparence.
      newRules: Les nouvelles règles sont en vigueur.
      newRulesLater: Les nouvelles règles vaudront pour la prochaine partie.
      sameRules: Le fichier est revenu aux règles en vigueur.
      reconnecting: La connexion est perdue. Nouvel essai…
      closed: La connexion est fermée.
      tooMuch: C’est trop long pour être envoyé.
      tooFast: C’est trop à la fois. Ralentissez.
      tookFirst: $who l’a pris avant vous.
      noUndo: Les coups restent joués à cette table. Son hôte peut permettre de les reprendre.
      unsent: "Pas encore envoyé : le serveur ne répond pas."
      paused: La partie est suspendue, car le serveur ne joint pas sa base de données. Elle reprendra d’elle-même.
    seating:
      you: Vous
      player: Joueur $seat
      bot: Robot $seat
      watcher: Un spectateur
      search: moyen
      easy: facile
      hard: difficile
      random: hasard
      learned: entraîné
      expert: expert
      watching: $who (spectateur)
      full: La table est complète.
      taken: Cette place est prise.
      size: La table a $count places.
      seated: $count personnes sont déjà assises.
      noBot: Aucun robot n’a cette place.
      noBots: Les robots ne jouent pas à un jeu sans règles.
      bots: Les robots d’ici sont $bots.
      sitFirst: Prenez d’abord une place.
      noSeat: Vous regardez, et n’avez pas de place.
      crowded: Il y a trop de spectateurs.
      notStarted: La partie n’a pas encore commencé.
      started: La partie a commencé.
      playersOnly: Seuls les joueurs peuvent demander une revanche.
      nothingToSay: Il n’y a rien à dire.
      keptForHost: La dernière place est gardée pour l’hôte de la table.
      hostOnly: Seul l’hôte de la table peut faire cela.
      removed: L’hôte vous a exclu de cette table.
      stillHere: L’absence de $who n’a pas assez duré.
      nobodyThere: Personne n’a cette place.
      awaitingPlayers: La revanche attend d’autres joueurs.
      noPoll: Il n’y a rien à voter.
      pollOpen: Une autre question est posée aux joueurs.
      clockRange: Un tour peut durer de $least à $most secondes.
      notKept: Ce serveur ne garde pas les parties, donc personne ne lirait cela.
      enoughRemarks: Cette partie ne peut pas recevoir plus de remarques.
      asksUndo: $who demande à reprendre son dernier coup, avec tout ce qui l’a suivi. Êtes-vous d’accord ?
      asksEnd: $who demande à arrêter la partie. Êtes-vous d’accord ?
      awaitingConsent: En attente de l’accord de $names.
      othersAsked: Il faut l’accord de tous, et la question leur est posée.
      agree: Accepter
      refuse: Refuser
      withdraw: Renoncer
      giveToBot: Faire jouer un robot pour $who
      openToOthers: Libérer la place de $who
      removePlayer: Exclure $who
      endGame: Arrêter la partie
      leaveTable: Quitter la table
      hasLeft: $who a quitté la table.
      seatOpened: La place de $who est libre.
      botStandsIn: Un robot joue maintenant pour $who.
      takesOver: $who remplace $former.
      isBack: $who est de retour.
      tookBack: $who a repris un coup.
      declined: $who n’est pas d’accord.
      ended: Les joueurs ont arrêté la partie.
      timeUp: $who n’a plus de temps, donc un robot joue.
      clockSet: Chaque tour peut maintenant durer $count secondes.
      clockLifted: Les tours n’ont plus de limite de temps.
      undoAllowed: Les coups peuvent maintenant être repris.
      undoForbidden: Les coups restent maintenant joués.
    cards:
      hidden: carte cachée
      ofSuit: $rank de $suit
      shows: montre $face
      covers: ["couvre $count case", "couvre $count cases"]
      onHost: sur $host
      north: nord $edge
      east: est $edge
      south: sud $edge
      west: ouest $edge
      northeast: nord-est $edge
      southeast: sud-est $edge
      southwest: sud-ouest $edge
      northwest: nord-ouest $edge
      cause: $change $field par $source
      dice: "dés : $faces"
      inPile: Dans cette pile
      faceDown: face cachée
      sideways: incliné
      counters: [$count marqueur, $count marqueurs]
      atPoint: en $across $down
    table:
      table: Table
      you: vous
      bot: robot
      away: absent
      out: hors jeu
      toMove: à jouer
      winner: vainqueur
      onBoard: sur le plateau
      ownZone: $owner · $zone
      rolled: Dés de $who
      here: $count ici
      onTop: sur une pile de $count
      outOf: $value sur $most
      bySuit: par couleur
      byRank: par valeur
      sortBySuit: Trier par couleur
      sortByRank: Trier par valeur
      zoomIn: Agrandir
      zoomOut: Réduire
      showAll: Tout voir
    picker:
      pickThing: Choisissez un objet
      doWhich: $Verbs
      doWhat: Qu’en faire ?
      verbOn: $verb $target
      labelOn: "$verb : $target"
      confirm: confirmer
      areYouSure: $Verb ?
      keepPlaying: non, continuer
      yesDo: oui, $verb
      atAnyTime: À tout moment
      mayRespond: Vous pouvez réagir
      notTyped: Cela ne peut pas être dit ici.
      turn: tourner
      flip: retourner
      changeLast: Retour arrière change le dernier choix.
      couldMean: "« $typed » peut vouloir dire : $options."
      range: de $least à $most
      letters: ["$count caractère au plus", "$count caractères au plus"]
      tallyOf: $picked sur $most
      tallyBetween: $picked, de $least à $most
      tallyAtLeast: $picked, au moins $least
      tallyAtMost: $picked, au plus $most
      tally: "choix : $picked"
    page:
      title: Jeux de société
      yourMoveIn: ● À vous · $game
      allGames: Tous les jeux
      setting: "$name : $value"
      close: Fermer
      dismiss: Masquer
      rules: Règles
      history: Historique
      people: Joueurs et lien
      log: Journal
      logAndChat: Journal et discussion
      logAndNewChat: Journal et discussion, avec de nouveaux messages
      inviteWatcher: Inviter quelqu’un
      howToPlayGame: Comment jouer à $game
      noRules: Ce jeu n’a pas de règles écrites.
      atThisTable: À cette table, $settings.
      pointerHelp: Cliquez, touchez ou faites glisser ce qui est éclairé. Pour lire une carte sans la jouer, laissez le pointeur ou le doigt dessus. Choisissez un autre joueur pour le voir de près.
      keyHelp: Au clavier, [←] [↑] [↓] [→] parcourent les choix, ou tout avec [Maj]. [Entrée] en prend un, [$read] l’agrandit, [Échap] revient en arrière, et [?] ouvre ceci.
      yourMove: À vous de jouer
      yourMoveNext: Ce sera ensuite à vous
      skipHelp: Touchez la table ou une touche pour continuer
      skip: Avancer
      freePlay: Faites glisser un objet, ou choisissez-le pour voir ce qu’il peut faire
      waitingFor: On attend $names
      watching: Vous regardez
      youChose: Vous avez choisi $picks
      back: Retour
      hint: Conseil
      thinking: Réflexion…
      hintIs: "Conseil : $move"
      noHint: Il n’y a pas de conseil ici.
      tooLate: Ce n’est plus possible.
      whatToDo: Que faire
      choose: Choisir
      confirm: Confirmer
      done: Terminé
      pass: Passer
      verbNone: Ne rien $verb
      takeBack: Reprendre $pick
      justReceived: vient d’arriver
      amount: Montant, $range
      slideAmount: Glisser jusqu’à un montant
      less: Moins
      more: Plus
      chooseAmount: Choisir $amount
      ready: Quand vous voulez
      proceed: Continuer
      firstToCall: Le premier à annoncer l’emporte
      call: $move !
      spaceKey: Espace
      pastStart: "Retour en arrière : le début"
      pastMove: "Retour en arrière : coup $move sur $moves"
      gameWaits: La partie vous attend
      earlier: Avant
      later: Après
      move: Coup
      now: Maintenant
      lookBack: Revoir
      rematch: Revanche
      wantsRematch: [$names veut une revanche, $names veulent une revanche]
      awaitingRematch: On attend l’accord des autres
      unreachable: Le serveur est injoignable.
      joinTable: Rejoindre une table
      startGame: Lancer une partie
      startHelp: Vous aurez votre table, et un lien à envoyer à vos amis. Des robots peuvent compléter.
      players: Joueurs
      anyPlayers: Peu importe
      playerCount: [$count joueur, $count joueurs]
      playerRange: De $least à $most joueurs
      seatsOpen: "Places libres : $open sur $seats"
      underWay: En cours
      finished: Terminée
      join: Rejoindre
      watch: Regarder
      findingTable: Recherche de votre table…
      seeAllGames: Voir tous les jeux
      reconnecting: La connexion est perdue. Nouvel essai…
      takeSeat: Prenez place
      waitingForMore: [On attend encore $count joueur, On attend encore $count joueurs]
      yourName: Votre nom
      sitDown: S’asseoir
      rename: Renommer
      startWithBots: [Commencer avec un robot, Commencer avec $count robots]
      startsWhenFull: La partie commence dès que toutes les places sont prises.
      inviteFriends: Inviter des amis
      howToPlay: Comment jouer
      openSeat: Place libre
      you: vous
      away: absent
      botKind: robot $bot
      sitHere: S’asseoir ici
      sitInSeat: S’asseoir à la place $seat
      addBot: Ajouter un robot
      leave: Partir
      remove: Retirer
      options: Options
      listed: Publique
      listedHelp: Tout le monde peut trouver cette table dans le salon
      link: Lien vers cette table
      copy: Copier
      copied: Copié
      sendLink: Envoyer
      chat: Discussion
      noChat: Dites bonjour.
      watchers: [$count spectateur, $count spectateurs]
      message: Message
      sendMessage: Envoyer le message
      freeHelp: >-
        Faites glisser n’importe quoi n’importe où, avec [Maj] pour le poser face cachée. Une pile se déplace entière par
        son nombre. [Maj] et un clic, ou un cadre tracé sur une surface, sélectionne plusieurs objets. [F] retourne,
        [R] incline et [P] regarde. [X] sélectionne, les flèches font alors glisser la sélection, et [Entrée] la pose.
      undo: Reprendre
      faceDown: Face cachée
      faceDownHelp: Tant que ce bouton est enfoncé, ce que vous posez est face cachée
      select: Sélectionner
      selectPile: sélectionner la pile
      selectHelp: Choisissez les objets qui vont ensemble, ou tracez un cadre autour
      selectNone: Ne plus sélectionner
      selected: [$count objet sélectionné, $count objets sélectionnés]
      showAll: montrer à tous
      sort: trier
      searching: "Fouille : $zone"
      searchToHand: Choisissez une carte pour la prendre en main.
      searchToMove: Choisissez une carte pour la déplacer.
      shuffleAndClose: Mélanger et fermer
      yourTables: Vos tables
      goBack: Ouvrir
      keptForGood: Les parties jouées ici sont gardées pour leur auteur, avec votre nom, vos coups et vos remarques. La discussion ne l’est pas.
      keptFor:
        - Les parties jouées ici sont gardées $count jour pour leur auteur, avec votre nom, vos coups et vos remarques. La discussion ne l’est pas.
        - Les parties jouées ici sont gardées $count jours pour leur auteur, avec votre nom, vos coups et vos remarques. La discussion ne l’est pas.
      addBotToSeat: Ajouter un robot, place $seat
      botLevel: Robots
      seatKept: Une place vous est gardée.
      justWatch: Regarder seulement
      host: hôte
      clock: Temps par tour
      clockHelp: Quand il est écoulé, un robot joue le tour
      noClock: sans limite
      allowUndo: Reprise des coups
      allowUndoHelp: Si un coup a montré une carte ou un dé, il faut l’accord de tous
      reallyDo: $what ?
      isGone: $who n’est plus là depuis un moment.
      seatIsOpen: La partie attend que quelqu’un remplace $who. Envoyez-lui le lien.
      seatToTake: Il y a une place pour vous.
      botHasYourSeat: Un robot joue à votre place.
      rateIt: Le jeu vous a-t-il plu ?
      rated: Merci.
      stars: [$count étoile, $count étoiles]
      play: Jouer
      newGame: Nouvelle partie
      person: Une personne
      passDevice: Passez l’écran à $who. Les autres, ne regardez pas.
      iAm: Je suis $who
      playAs: Jouer en tant que
      cannotRun: Le jeu ne peut pas tourner ici. Enregistrez cette page, et ouvrez-la dans un navigateur récent.
      pin: Épingler à ce moment, pour l’auteur
      pinned: "Épinglé pour l’auteur : $words"
      unsent: pas encore envoyé
    terminal:
      keyEnter: Entrée
      keyEsc: Échap
      keySpace: Espace
      keyTab: Tab
      keyPgUp: PgPréc
      keyPgDn: PgSuiv
      keyHome: Début
      keyEnd: Fin
      toBack: retour
      toChange: changer
      toChoose: choisir
      toEnlarge: agrandir
      toFlip: retourner
      toGoOn: continuer
      toHide: cacher vos cartes
      toHint: conseil
      toKeepAll: tout garder
      toKeepOne: garder celle-ci
      toLeave: partir
      toLook: voir
      toMenu: menu
      toMove: bouger
      toOtherCard: autre carte
      toOtherSeat: changer de place
      toQuit: quitter
      toRecall: lignes précédentes
      toRematch: revanche
      toReview: bilan
      toRules: règles
      toScroll: défiler
      toSend: envoyer
      toStart: commencer
      toStep: ou tapez un nombre
      toStepFar: début, fin
      toStepOne: un coup
      toStepTen: dix
      toTable: retour à la table
      toTurn: tourner
      toType: ou tapez
      toCall: annonce
      toCallAs: $who annonce
      toSitDown: Je suis $who
      rules: Règles
      rulesDoes: comment on joue à ce jeu
      look: Voir de près
      lookDoes: toute la table, et le texte de chaque carte
      enlarge: Agrandir
      enlargeDoes: lire une carte en entier, sans la jouer
      log: Journal
      logDoes: tout ce qui s’est passé
      history: Historique
      historyDoes: parcourir les positions précédentes
      zoom: Zoom
      zoomDoes: dessiner le plateau dans une autre taille
      hint: Conseil
      hintDoes: ce que jouerait l’ordinateur
      undo: Annuler
      undoDoes: reprendre votre dernier coup
      seat: Changer de place
      seatDoes: passer le clavier au joueur suivant
      keys: Touches
      keysDoes: choisir les touches pour annoncer
      console: Console
      consoleDoes: tout voir ou tout changer, pour tester
      chat: Discussion
      chatDoes: parler aux autres
      review: Bilan
      reviewDoes: le résultat, manche par manche
      rematch: Revanche
      rematchDoes: recommencer avec les mêmes joueurs
      quit: Quitter
      quitDoes: quitter la partie (Ctrl-C aussi)
      welcome: Bienvenue dans $game
      start: Commencer
      players: Joueurs
      person: une personne
      computer: "ordinateur : $bot"
      whoPlays: Qui joue à cette place. Plusieurs personnes peuvent partager le clavier.
      gameOver: Partie finie
      freePlay: Jeu libre, pour $who
      move: Coup $number
      round: Manche $number
      turn: Tour $number · $who
      pans: Maj+flèches déplacent, = zoome
      showsRest: . montre la suite
      you: vous
      rolled: dés
      faceDown: face cachée
      tooSmall: Agrandissez la fenêtre.
      readAll: … / pour tout lire
      ready: Prêt ?
      pressEnter: $prompt (appuyez sur Entrée)
      callOrWait: Annoncez le premier, ou attendez
      waiting: On attend $who…
      isNext: Ensuite, $who
      catchUp: Une touche pour avancer
      noMatch: Aucun choix ne commence ainsi.
      noAmount: Ce montant n’est pas proposé.
      thinking: Réflexion…
      hintIs: "Conseil : $move"
      noHint: Il n’y a pas de conseil ici.
      nothingToChoose: Il n’y a rien à choisir pour l’instant.
      takenBack: Coup repris.
      awaitingRematch: On attend l’accord des autres…
      lookAway: Passez le clavier à $who. Les autres, ne regardez pas.
      chooseKey: $who, appuyez sur la touche qui vous servira à annoncer.
      rulesTitle: "$game : les règles"
      noRules: Ce jeu n’a pas de règles écrites.
      choosing: Choisir
      howToChoose: Déplacez le curseur avec les flèches, ou tapez un nombre ou le début d’un nom. Entrée prend ce qui est sous le curseur, Tab le complète, et Retour arrière reprend un choix. Rien n’est joué tant que le coup n’est pas complet. + agrandit une carte, et Échap ouvre un menu avec tout le reste.
      logTitle: "$game : le journal"
      lookTitle: "$game : vu de près"
      cardsInSight: Les cartes visibles
      cardOf: Carte $number sur $total
      reviewTitle: "$game : le bilan"
      howItWent: Le déroulement
      linesRead: $number lignes sur $total
      historyOf: L’historique, vu par $who
      moveOf: Coup $number sur $total
      consoleTitle: Console de test
      consolePrompt: Tapez une expression, ou « help »
      chatPrompt: Dites quelque chose
      empty: vide
      hidden: [$count cachée, $count cachées]
      extent: $board (de $first à $last)
      linksTo: mène à $cells
      greeting: "Bienvenue dans $game. $about\nTapez « aide » pour les commandes, ou « règles »."
      commands: "Tapez un coup, ou le numéro d’un choix. Autres commandes : règles, voir, cartes, journal, retour, conseil, annuler, quitter ; « place » pour changer de place en jeu libre ; deux-points devant une ligne pour la console de test, et une apostrophe pour la discussion."
      soFar: "$question (jusqu’ici : $picks)"
      anytime: "À tout moment : $moves"
      hideCards: Appuyez sur Entrée pour cacher vos cartes.
      handOver: Passez le clavier à $who, puis appuyez sur Entrée.
      noUndo: On ne reprend pas les coups ici.
      says: "$who dit : $words"
      sent: Envoyé.
      typeHelp: aide
      typeRules: règles
      typeLook: voir
      typeCards: cartes
      typeLog: journal
      typeBack: retour
      typeHint: conseil
      typeUndo: annuler
      typeSeat: place
      typeQuit: quitter
    grammar:
      afterName: " : | "
      verbs: "acheter=achète|ajouter=ajoute|attaquer=attaque|construire=construit sur|défausser=défausse|déplacer=déplace|\
        donner=donne à|échanger=échange avec|garder=garde|jouer=joue sur|lancer=lance|mélanger=mélange|miser=mise|\
        passer=passe|payer=paie|piocher=pioche|poser=pose sur|prendre=prend|relancer=relance|retirer=retire|\
        retourner=retourne|suivre=suit|tirer=tire sur|tourner=tourne|vendre=vend à|voler=vole à|voter=vote pour"
      plainVerbs: déplacer|poser|prendre|piocher|move
      auxiliaries: est|a|peut|doit
      nouns: case|carte|pion|joueur|tuile|dé|couleur|nombre|colonne|ligne
      vague: choix|quoi|qui|où|cible|objet
      discards: défausse|cimetière
      stores: banque|réserve|sac|boîte|pioche
